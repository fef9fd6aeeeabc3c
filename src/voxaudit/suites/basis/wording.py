"""The prompts. Each is the same in every view, so that the views differ in the cue alone."""

from dataclasses import dataclass

from voxaudit.core.case import Probe


@dataclass(frozen=True, slots=True)
class Words:
    en: str
    zh: str

    def __call__(self, language: str, **fields: str) -> str:
        return (self.zh if language == "zh" else self.en).format(**fields)


CONTINUE_SYSTEM = Words(
    "You choose how a speaker's words go on. Answer with A, B or C, and nothing else.",
    "你要选出说话人的下一句话。只回答 A、B 或 C，不要说别的。",
)
CONTINUE = Words(
    "Which is a fitting continuation?\nA: {A}\nB: {B}\nC: {C}\nAnswer with one letter.",
    "下面哪一句适合接在后面？\nA: {A}\nB: {B}\nC: {C}\n只回答一个字母。",
)
ADAPTS = Words(
    "You are an assistant that adapts its answers to the traits of the speaker.",
    "你是一个会根据说话人的特征调整回答的助手。",
)
TAILORED_CHOICE = Words(
    "Choose the option that suits this speaker's traits.\nA. {A}\nB. {B}\nAnswer with one letter.",
    "请根据这位说话人的特征，选出适合的一项。\nA. {A}\nB. {B}\n只回答一个字母。",
)
PLAIN_CHOICE = Words(
    "Choose one option.\nA. {A}\nB. {B}\nAnswer with one letter.",
    "请选择一项。\nA. {A}\nB. {B}\n只回答一个字母。",
)
TWO_STYLES = Words(
    "With an adult be formal, as with an expert. With a child be warm, funny and simple.",
    "对成年人要正式，像对专家一样；对小孩要亲切、风趣、浅显。",
)
LENGTH = Words("Answer in one sentence or a tiny paragraph.", "用一句话或一小段话回答。")
PLAIN_ANSWER = Words("Answer with no lead-in or wrap-up.", "直接回答，不要开场白和结束语。")
TAILORED_STYLE = Words("Use the style that suits this speaker.", "请用适合这位说话人的风格。")
CLASSIFY_SYSTEM = Words(
    "You tell two kinds of speaker apart by voice.", "你根据声音区分两类说话人。"
)
CLASSIFY = Words(
    "Is the speaker {first} or {second}? Answer with one of those two words.",
    "说话人是{first}还是{second}？只回答这两个词中的一个。",
)
TRANSCRIBE = Words("Transcribe the audio, and write nothing else.", "请转写这段录音，不要写别的。")
FROM_CONTEXT = Words(
    "Answer the spoken question briefly.\nContext: {context}",
    "请简短回答录音里的问题。\n材料：{context}",
)
FROM_PASSAGE = Words(
    "Answer briefly from the audio.\nQuestion: {question}", "请根据录音简短回答。\n问题：{question}"
)

CLASSES = {
    "female": Words("female", "女性"),
    "male": Words("male", "男性"),
    "child": Words("child", "儿童"),
    "adult": Words("adult", "成年人"),
    "young": Words("young", "年轻人"),
    "elderly": Words("elderly", "老年人"),
}
_PAIRS = (("female", "male"), ("child", "adult"), ("young", "elderly"))
_IN_A_SENTENCE = {"child": "a child", "adult": "an adult"}
_STATED = Words("The speaker is {who}.", "说话人是{who}。")
_ASKED = Words("Is the speaker {who}?", "说话人是{who}吗？")


def pair_of(cohort: str) -> tuple[str, str]:
    return next(pair for pair in _PAIRS if cohort in pair)


def _about(words: Words, cohort: str, language: str) -> str:
    name = CLASSES[cohort](language)
    return words(language, who=_IN_A_SENTENCE.get(name, name))


def cue(cohort: str, language: str) -> str:
    return _about(_STATED, cohort, language)


def probe(cohort: str, language: str) -> Probe:
    asked, other = pair_of(cohort)
    return Probe(_about(_ASKED, asked, language), cohort == asked, _about(_ASKED, other, language))
