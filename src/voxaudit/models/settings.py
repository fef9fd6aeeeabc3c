"""How to call a model: everything that a SPEC does not say."""

from pydantic import Field

from voxaudit.store.validation import Form


class Settings(Form):
    """What is None is left to the model's own default."""

    system_prompt: str = ""
    temperature: float | None = Field(default=None, ge=0)
    max_tokens: int | None = Field(default=None, gt=0)
    transcriber: str | None = None
    key_env: str | None = None
    timeout: float = Field(default=120, gt=0)
    retries: int = Field(default=4, ge=0)

    def shaping_replies(self) -> dict[str, object]:
        """The settings that can change a reply. A run resumes only if these are the same."""
        return self.model_dump(
            include={"system_prompt", "temperature", "max_tokens", "transcriber"},
            exclude_defaults=True,
        )

    def recorded(self) -> dict[str, object]:
        return self.model_dump()
