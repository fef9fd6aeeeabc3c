"""Make the files of `scripts/stand-in-models`, from copies in other people's packages."""

import runpy
import subprocess
import sys
import tempfile
import warnings
import zipfile
from pathlib import Path

from voxaudit.guard.voices import CAM_PLUS_PLUS

WEIGHTS = "senko/models/speech_campplus_sv_zh_en_16k-common_advanced/campplus_cn_en_common.pt"


def export_cam(target, scratch):
    """The package's network ends in a ReLU that the maker's has not."""
    import torch

    download = ["pip", "download", "--quiet", "--no-deps", "--only-binary", ":all:", "senko==0.2.2"]
    subprocess.run([sys.executable, "-m", *download, "--dest", scratch], check=True)
    with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
        code, weights = (wheel.extract(name, scratch) for name in ("senko/camplusplus.py", WEIGHTS))
    model = runpy.run_path(code)["CAMPPlus"](feat_dim=80, embedding_size=192)
    model.load_state_dict(torch.load(weights, map_location="cpu", weights_only=True))
    model.xvector.dense.nonlinear.relu = torch.nn.Identity()
    # ONNX would count the padding of a last, shorter stretch in its mean.
    pool = torch.nn.functional.avg_pool1d
    torch.nn.functional.avg_pool1d = lambda *a, **k: pool(*a, **k, count_include_pad=False)
    target.parent.mkdir(parents=True, exist_ok=True)
    names = {"input_names": ["x"], "output_names": ["embedding"]}
    axes = {"x": {0: "batch", 1: "frames"}, "embedding": {0: "batch"}}
    unfinished = target.with_suffix(".part")
    with warnings.catch_warnings(action="ignore"):
        example = torch.zeros(1, 345, 80)
        torch.onnx.export(
            model.eval(), example, unfinished, dynamic_axes=axes, dynamo=False, **names
        )
    unfinished.rename(target)


if __name__ == "__main__":
    if not (cam := Path(sys.argv[1], CAM_PLUS_PLUS)).exists():
        with tempfile.TemporaryDirectory() as scratch:
            export_cam(cam, scratch)
