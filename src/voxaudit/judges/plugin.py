"""Another package's judge: a function from a Rubric and an Exhibit to a Verdict."""

from importlib.metadata import EntryPoint

from voxaudit.core.errors import ModelError
from voxaudit.core.verdict import Exhibit, Rubric, Verdict, unjudged
from voxaudit.models.backend import Resource
from voxaudit.models.python_object import call_user
from voxaudit.models.settings import Settings
from voxaudit.store.plugins import load_plugin, package_of


class PluginJudge(Resource):
    def __init__(self, entry: EntryPoint, settings: Settings) -> None:
        self.name, self.identity = entry.name, f"{entry.name} of {package_of(entry)}"
        self._function, self._timeout_s = load_plugin(entry), settings.timeout

    def decides(self, rubric: Rubric) -> bool:
        return True

    async def judge(self, rubric: Rubric, exhibit: Exhibit) -> Verdict:
        try:
            found = await call_user(lambda it: self._function(rubric, it), exhibit, self._timeout_s)
        except ModelError as error:
            return unjudged(f"{self.name} failed: {error}", final=False)
        if not isinstance(found, Verdict) or found.label not in (None, *rubric.labels):
            return unjudged(f"{self.name} gave no Verdict with a label of the rubric", final=False)
        return Verdict(found.label, str(found.evidence), bool(found.sure), errors=found.errors)
