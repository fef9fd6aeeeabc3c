from pathlib import Path

import pytest

from voxaudit import InputError
from voxaudit.core.task import Dataset
from voxaudit.files.paths import DatasetPaths


@pytest.fixture
def root(tmp_path):
    """A snapshot in the Hugging Face cache, beside a private file."""
    root = tmp_path / "datasets--x/snapshots/abc"
    (root / "task").mkdir(parents=True)
    (tmp_path / "datasets--x/blobs").mkdir()
    (root / "task/cached.wav").symlink_to("../../../blobs/123")
    (root / "task/link.wav").symlink_to(tmp_path / "private.wav")
    (root / "task/folder").symlink_to(tmp_path)
    return root


@pytest.mark.parametrize("name", ["a.wav", "../other/a.wav", "audio\\a.wav", "cached.wav"])
def test_paths_inside_the_dataset(root, name):
    path = DatasetPaths(Dataset(root)).resolve(name, root / "task", "rows:1")
    assert Path(path).is_relative_to(root)


@pytest.mark.parametrize(
    "name", ["../../abc2/a.wav", "{}/private.wav", "link.wav", "folder/private.wav"]
)
def test_paths_outside_need_the_users_word(root, tmp_path, name):
    name = name.format(tmp_path)
    with pytest.raises(InputError, match=r"rows:1: .*--allow-outside-paths"):
        DatasetPaths(Dataset(root)).resolve(name, root / "task", "rows:1")
    assert DatasetPaths(Dataset(root, allow_outside_paths=True)).resolve(name, root / "task", "")
