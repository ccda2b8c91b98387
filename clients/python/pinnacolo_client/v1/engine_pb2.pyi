from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Goal(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GOAL_UNSPECIFIED: _ClassVar[Goal]
    GOAL_POINTS: _ClassVar[Goal]
    GOAL_WIN: _ClassVar[Goal]

class ReasonCode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_CODE_UNSPECIFIED: _ClassVar[ReasonCode]
    REASON_CODE_ONLY_ACTION: _ClassVar[ReasonCode]
    REASON_CODE_TAKES_TRICK: _ClassVar[ReasonCode]
    REASON_CODE_TAKES_HIGH_CARD: _ClassVar[ReasonCode]
    REASON_CODE_BANKS_HIGH_CARD: _ClassVar[ReasonCode]
    REASON_CODE_LOSES_TRICK: _ClassVar[ReasonCode]
    REASON_CODE_GIVES_HIGH_CARD: _ClassVar[ReasonCode]
    REASON_CODE_SPENDS_TRUMP: _ClassVar[ReasonCode]
    REASON_CODE_SAVES_TRUMPS: _ClassVar[ReasonCode]
    REASON_CODE_CHEAPEST_CARD: _ClassVar[ReasonCode]
    REASON_CODE_PLAYS_MELDED_CARD: _ClassVar[ReasonCode]
    REASON_CODE_SURE_WINNER: _ClassVar[ReasonCode]
    REASON_CODE_MAY_BE_BEATEN: _ClassVar[ReasonCode]
    REASON_CODE_FORCES_TRUMP: _ClassVar[ReasonCode]
    REASON_CODE_DRAWS_TRUMP: _ClassVar[ReasonCode]
    REASON_CODE_WINS_RIGHT_TO_DECLARE: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_BREAKS_MELD: _ClassVar[ReasonCode]
    REASON_CODE_KEEPS_MELD_CHANCE: _ClassVar[ReasonCode]
    REASON_CODE_SCORES_MELD: _ClassVar[ReasonCode]
    REASON_CODE_TAKES_TURN_UP: _ClassVar[ReasonCode]
    REASON_CODE_PASSES_UP_MELD: _ClassVar[ReasonCode]

class MustBeat(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MUST_BEAT_UNSPECIFIED: _ClassVar[MustBeat]
    MUST_BEAT_NEVER: _ClassVar[MustBeat]
    MUST_BEAT_TRUMP_LEADS: _ClassVar[MustBeat]
    MUST_BEAT_ALWAYS: _ClassVar[MustBeat]

class Rounding(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROUNDING_UNSPECIFIED: _ClassVar[Rounding]
    ROUNDING_UP: _ClassVar[Rounding]
    ROUNDING_UP_OR_DOWN: _ClassVar[Rounding]
    ROUNDING_LATE_TRICKS: _ClassVar[Rounding]
    ROUNDING_NONE: _ClassVar[Rounding]

class BotLevel(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BOT_LEVEL_UNSPECIFIED: _ClassVar[BotLevel]
    BOT_LEVEL_RANDOM: _ClassVar[BotLevel]
    BOT_LEVEL_EASY: _ClassVar[BotLevel]
    BOT_LEVEL_NORMAL: _ClassVar[BotLevel]
    BOT_LEVEL_EXPERT: _ClassVar[BotLevel]

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PHASE_UNSPECIFIED: _ClassVar[Phase]
    PHASE_PLAY: _ClassVar[Phase]
    PHASE_DECLARE: _ClassVar[Phase]
    PHASE_OVER: _ClassVar[Phase]

class ActionKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_KIND_UNSPECIFIED: _ClassVar[ActionKind]
    ACTION_KIND_PLAY: _ClassVar[ActionKind]
    ACTION_KIND_DECLARE: _ClassVar[ActionKind]
    ACTION_KIND_EXCHANGE: _ClassVar[ActionKind]
    ACTION_KIND_PASS: _ClassVar[ActionKind]

class Meld(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MELD_UNSPECIFIED: _ClassVar[Meld]
    MELD_RUN: _ClassVar[Meld]
    MELD_ROYAL_MARRIAGE: _ClassVar[Meld]
    MELD_MARRIAGE: _ClassVar[Meld]
    MELD_ACES: _ClassVar[Meld]
    MELD_KINGS: _ClassVar[Meld]
    MELD_QUEENS: _ClassVar[Meld]
    MELD_JACKS: _ClassVar[Meld]
    MELD_PINNACOLO: _ClassVar[Meld]
    MELD_DIS: _ClassVar[Meld]

class ScoreReason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SCORE_REASON_UNSPECIFIED: _ClassVar[ScoreReason]
    SCORE_REASON_TRICK: _ClassVar[ScoreReason]
    SCORE_REASON_DECLARATION: _ClassVar[ScoreReason]
    SCORE_REASON_DEALER_DIS: _ClassVar[ScoreReason]
    SCORE_REASON_LAST_TRICK: _ClassVar[ScoreReason]
    SCORE_REASON_ROUNDING: _ClassVar[ScoreReason]
GOAL_UNSPECIFIED: Goal
GOAL_POINTS: Goal
GOAL_WIN: Goal
REASON_CODE_UNSPECIFIED: ReasonCode
REASON_CODE_ONLY_ACTION: ReasonCode
REASON_CODE_TAKES_TRICK: ReasonCode
REASON_CODE_TAKES_HIGH_CARD: ReasonCode
REASON_CODE_BANKS_HIGH_CARD: ReasonCode
REASON_CODE_LOSES_TRICK: ReasonCode
REASON_CODE_GIVES_HIGH_CARD: ReasonCode
REASON_CODE_SPENDS_TRUMP: ReasonCode
REASON_CODE_SAVES_TRUMPS: ReasonCode
REASON_CODE_CHEAPEST_CARD: ReasonCode
REASON_CODE_PLAYS_MELDED_CARD: ReasonCode
REASON_CODE_SURE_WINNER: ReasonCode
REASON_CODE_MAY_BE_BEATEN: ReasonCode
REASON_CODE_FORCES_TRUMP: ReasonCode
REASON_CODE_DRAWS_TRUMP: ReasonCode
REASON_CODE_WINS_RIGHT_TO_DECLARE: ReasonCode
REASON_CODE_KEEPS_MELD: ReasonCode
REASON_CODE_BREAKS_MELD: ReasonCode
REASON_CODE_KEEPS_MELD_CHANCE: ReasonCode
REASON_CODE_SCORES_MELD: ReasonCode
REASON_CODE_TAKES_TURN_UP: ReasonCode
REASON_CODE_PASSES_UP_MELD: ReasonCode
MUST_BEAT_UNSPECIFIED: MustBeat
MUST_BEAT_NEVER: MustBeat
MUST_BEAT_TRUMP_LEADS: MustBeat
MUST_BEAT_ALWAYS: MustBeat
ROUNDING_UNSPECIFIED: Rounding
ROUNDING_UP: Rounding
ROUNDING_UP_OR_DOWN: Rounding
ROUNDING_LATE_TRICKS: Rounding
ROUNDING_NONE: Rounding
BOT_LEVEL_UNSPECIFIED: BotLevel
BOT_LEVEL_RANDOM: BotLevel
BOT_LEVEL_EASY: BotLevel
BOT_LEVEL_NORMAL: BotLevel
BOT_LEVEL_EXPERT: BotLevel
PHASE_UNSPECIFIED: Phase
PHASE_PLAY: Phase
PHASE_DECLARE: Phase
PHASE_OVER: Phase
ACTION_KIND_UNSPECIFIED: ActionKind
ACTION_KIND_PLAY: ActionKind
ACTION_KIND_DECLARE: ActionKind
ACTION_KIND_EXCHANGE: ActionKind
ACTION_KIND_PASS: ActionKind
MELD_UNSPECIFIED: Meld
MELD_RUN: Meld
MELD_ROYAL_MARRIAGE: Meld
MELD_MARRIAGE: Meld
MELD_ACES: Meld
MELD_KINGS: Meld
MELD_QUEENS: Meld
MELD_JACKS: Meld
MELD_PINNACOLO: Meld
MELD_DIS: Meld
SCORE_REASON_UNSPECIFIED: ScoreReason
SCORE_REASON_TRICK: ScoreReason
SCORE_REASON_DECLARATION: ScoreReason
SCORE_REASON_DEALER_DIS: ScoreReason
SCORE_REASON_LAST_TRICK: ScoreReason
SCORE_REASON_ROUNDING: ScoreReason

class NewGameRequest(_message.Message):
    __slots__ = ("setup", "bots", "auto_play", "locale", "binding")
    SETUP_FIELD_NUMBER: _ClassVar[int]
    BOTS_FIELD_NUMBER: _ClassVar[int]
    AUTO_PLAY_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    BINDING_FIELD_NUMBER: _ClassVar[int]
    setup: GameSetup
    bots: _containers.RepeatedCompositeFieldContainer[Bot]
    auto_play: bool
    locale: str
    binding: bool
    def __init__(self, setup: _Optional[_Union[GameSetup, _Mapping]] = ..., bots: _Optional[_Iterable[_Union[Bot, _Mapping]]] = ..., auto_play: bool = ..., locale: _Optional[str] = ..., binding: bool = ...) -> None: ...

class NewGameResponse(_message.Message):
    __slots__ = ("game", "events", "score_deltas", "tokens")
    GAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_DELTAS_FIELD_NUMBER: _ClassVar[int]
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    game: GameView
    events: _containers.RepeatedCompositeFieldContainer[GameEvent]
    score_deltas: _containers.RepeatedCompositeFieldContainer[ScoreDelta]
    tokens: Tokens
    def __init__(self, game: _Optional[_Union[GameView, _Mapping]] = ..., events: _Optional[_Iterable[_Union[GameEvent, _Mapping]]] = ..., score_deltas: _Optional[_Iterable[_Union[ScoreDelta, _Mapping]]] = ..., tokens: _Optional[_Union[Tokens, _Mapping]] = ...) -> None: ...

class GetGameRequest(_message.Message):
    __slots__ = ("state", "token", "since_turn", "at_turn", "locale")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    SINCE_TURN_FIELD_NUMBER: _ClassVar[int]
    AT_TURN_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    state: str
    token: str
    since_turn: int
    at_turn: int
    locale: str
    def __init__(self, state: _Optional[str] = ..., token: _Optional[str] = ..., since_turn: _Optional[int] = ..., at_turn: _Optional[int] = ..., locale: _Optional[str] = ...) -> None: ...

class GetGameResponse(_message.Message):
    __slots__ = ("game", "events", "score_deltas", "expired")
    GAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_DELTAS_FIELD_NUMBER: _ClassVar[int]
    EXPIRED_FIELD_NUMBER: _ClassVar[int]
    game: GameView
    events: _containers.RepeatedCompositeFieldContainer[GameEvent]
    score_deltas: _containers.RepeatedCompositeFieldContainer[ScoreDelta]
    expired: bool
    def __init__(self, game: _Optional[_Union[GameView, _Mapping]] = ..., events: _Optional[_Iterable[_Union[GameEvent, _Mapping]]] = ..., score_deltas: _Optional[_Iterable[_Union[ScoreDelta, _Mapping]]] = ..., expired: bool = ...) -> None: ...

class ApplyActionRequest(_message.Message):
    __slots__ = ("state", "token", "action", "seat", "expected_turn", "auto_play", "locale")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_TURN_FIELD_NUMBER: _ClassVar[int]
    AUTO_PLAY_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    state: str
    token: str
    action: str
    seat: int
    expected_turn: int
    auto_play: bool
    locale: str
    def __init__(self, state: _Optional[str] = ..., token: _Optional[str] = ..., action: _Optional[str] = ..., seat: _Optional[int] = ..., expected_turn: _Optional[int] = ..., auto_play: bool = ..., locale: _Optional[str] = ...) -> None: ...

class ApplyActionResponse(_message.Message):
    __slots__ = ("game", "events", "score_deltas")
    GAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_DELTAS_FIELD_NUMBER: _ClassVar[int]
    game: GameView
    events: _containers.RepeatedCompositeFieldContainer[GameEvent]
    score_deltas: _containers.RepeatedCompositeFieldContainer[ScoreDelta]
    def __init__(self, game: _Optional[_Union[GameView, _Mapping]] = ..., events: _Optional[_Iterable[_Union[GameEvent, _Mapping]]] = ..., score_deltas: _Optional[_Iterable[_Union[ScoreDelta, _Mapping]]] = ...) -> None: ...

class BatchApplyActionsRequest(_message.Message):
    __slots__ = ("requests", "locale")
    REQUESTS_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    requests: _containers.RepeatedCompositeFieldContainer[ApplyActionRequest]
    locale: str
    def __init__(self, requests: _Optional[_Iterable[_Union[ApplyActionRequest, _Mapping]]] = ..., locale: _Optional[str] = ...) -> None: ...

class BatchApplyActionsResponse(_message.Message):
    __slots__ = ("results",)
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[BatchResult]
    def __init__(self, results: _Optional[_Iterable[_Union[BatchResult, _Mapping]]] = ...) -> None: ...

class BatchResult(_message.Message):
    __slots__ = ("response", "error")
    RESPONSE_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    response: ApplyActionResponse
    error: BatchError
    def __init__(self, response: _Optional[_Union[ApplyActionResponse, _Mapping]] = ..., error: _Optional[_Union[BatchError, _Mapping]] = ...) -> None: ...

class BatchError(_message.Message):
    __slots__ = ("reason", "message", "localized_message")
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    LOCALIZED_MESSAGE_FIELD_NUMBER: _ClassVar[int]
    reason: str
    message: str
    localized_message: str
    def __init__(self, reason: _Optional[str] = ..., message: _Optional[str] = ..., localized_message: _Optional[str] = ...) -> None: ...

class ExportGameRequest(_message.Message):
    __slots__ = ("state", "token")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    state: str
    token: str
    def __init__(self, state: _Optional[str] = ..., token: _Optional[str] = ...) -> None: ...

class ExportGameResponse(_message.Message):
    __slots__ = ("record", "position")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    record: GameRecord
    position: GamePosition
    def __init__(self, record: _Optional[_Union[GameRecord, _Mapping]] = ..., position: _Optional[_Union[GamePosition, _Mapping]] = ...) -> None: ...

class ReplayGameRequest(_message.Message):
    __slots__ = ("record", "bots", "auto_play", "locale")
    RECORD_FIELD_NUMBER: _ClassVar[int]
    BOTS_FIELD_NUMBER: _ClassVar[int]
    AUTO_PLAY_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    record: GameRecord
    bots: _containers.RepeatedCompositeFieldContainer[Bot]
    auto_play: bool
    locale: str
    def __init__(self, record: _Optional[_Union[GameRecord, _Mapping]] = ..., bots: _Optional[_Iterable[_Union[Bot, _Mapping]]] = ..., auto_play: bool = ..., locale: _Optional[str] = ...) -> None: ...

class ReplayGameResponse(_message.Message):
    __slots__ = ("game", "events", "score_deltas", "tokens")
    GAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_DELTAS_FIELD_NUMBER: _ClassVar[int]
    TOKENS_FIELD_NUMBER: _ClassVar[int]
    game: GameView
    events: _containers.RepeatedCompositeFieldContainer[GameEvent]
    score_deltas: _containers.RepeatedCompositeFieldContainer[ScoreDelta]
    tokens: Tokens
    def __init__(self, game: _Optional[_Union[GameView, _Mapping]] = ..., events: _Optional[_Iterable[_Union[GameEvent, _Mapping]]] = ..., score_deltas: _Optional[_Iterable[_Union[ScoreDelta, _Mapping]]] = ..., tokens: _Optional[_Union[Tokens, _Mapping]] = ...) -> None: ...

class SuggestActionRequest(_message.Message):
    __slots__ = ("state", "token", "level", "goal", "locale")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    GOAL_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    state: str
    token: str
    level: BotLevel
    goal: Goal
    locale: str
    def __init__(self, state: _Optional[str] = ..., token: _Optional[str] = ..., level: _Optional[_Union[BotLevel, str]] = ..., goal: _Optional[_Union[Goal, str]] = ..., locale: _Optional[str] = ...) -> None: ...

class SuggestActionResponse(_message.Message):
    __slots__ = ("suggestions", "exact")
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    suggestions: _containers.RepeatedCompositeFieldContainer[Suggestion]
    exact: bool
    def __init__(self, suggestions: _Optional[_Iterable[_Union[Suggestion, _Mapping]]] = ..., exact: bool = ...) -> None: ...

class Suggestion(_message.Message):
    __slots__ = ("action", "expected_margin", "win_probability", "reasons")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_MARGIN_FIELD_NUMBER: _ClassVar[int]
    WIN_PROBABILITY_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    action: str
    expected_margin: float
    win_probability: float
    reasons: _containers.RepeatedCompositeFieldContainer[ActionReason]
    def __init__(self, action: _Optional[str] = ..., expected_margin: _Optional[float] = ..., win_probability: _Optional[float] = ..., reasons: _Optional[_Iterable[_Union[ActionReason, _Mapping]]] = ...) -> None: ...

class ActionReason(_message.Message):
    __slots__ = ("code", "cards", "text", "meld")
    CODE_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    MELD_FIELD_NUMBER: _ClassVar[int]
    code: ReasonCode
    cards: _containers.RepeatedScalarFieldContainer[str]
    text: str
    meld: Meld
    def __init__(self, code: _Optional[_Union[ReasonCode, str]] = ..., cards: _Optional[_Iterable[str]] = ..., text: _Optional[str] = ..., meld: _Optional[_Union[Meld, str]] = ...) -> None: ...

class PlayBotRequest(_message.Message):
    __slots__ = ("state", "token", "level", "expected_turn", "max_actions", "locale", "strength")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_TURN_FIELD_NUMBER: _ClassVar[int]
    MAX_ACTIONS_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    STRENGTH_FIELD_NUMBER: _ClassVar[int]
    state: str
    token: str
    level: BotLevel
    expected_turn: int
    max_actions: int
    locale: str
    strength: int
    def __init__(self, state: _Optional[str] = ..., token: _Optional[str] = ..., level: _Optional[_Union[BotLevel, str]] = ..., expected_turn: _Optional[int] = ..., max_actions: _Optional[int] = ..., locale: _Optional[str] = ..., strength: _Optional[int] = ...) -> None: ...

class PlayBotResponse(_message.Message):
    __slots__ = ("game", "events", "score_deltas")
    GAME_FIELD_NUMBER: _ClassVar[int]
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_DELTAS_FIELD_NUMBER: _ClassVar[int]
    game: GameView
    events: _containers.RepeatedCompositeFieldContainer[GameEvent]
    score_deltas: _containers.RepeatedCompositeFieldContainer[ScoreDelta]
    def __init__(self, game: _Optional[_Union[GameView, _Mapping]] = ..., events: _Optional[_Iterable[_Union[GameEvent, _Mapping]]] = ..., score_deltas: _Optional[_Iterable[_Union[ScoreDelta, _Mapping]]] = ...) -> None: ...

class ReviewGameRequest(_message.Message):
    __slots__ = ("state", "token", "seat", "deal", "locale")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    LOCALE_FIELD_NUMBER: _ClassVar[int]
    state: str
    token: str
    seat: int
    deal: int
    locale: str
    def __init__(self, state: _Optional[str] = ..., token: _Optional[str] = ..., seat: _Optional[int] = ..., deal: _Optional[int] = ..., locale: _Optional[str] = ...) -> None: ...

class ReviewGameResponse(_message.Message):
    __slots__ = ("decisions", "total_loss", "seat", "deal")
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_LOSS_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    decisions: _containers.RepeatedCompositeFieldContainer[Decision]
    total_loss: float
    seat: int
    deal: int
    def __init__(self, decisions: _Optional[_Iterable[_Union[Decision, _Mapping]]] = ..., total_loss: _Optional[float] = ..., seat: _Optional[int] = ..., deal: _Optional[int] = ...) -> None: ...

class Decision(_message.Message):
    __slots__ = ("turn", "trick", "played", "best", "loss", "exact", "reasons", "played_reasons", "played_label", "best_label")
    TURN_FIELD_NUMBER: _ClassVar[int]
    TRICK_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    LOSS_FIELD_NUMBER: _ClassVar[int]
    EXACT_FIELD_NUMBER: _ClassVar[int]
    REASONS_FIELD_NUMBER: _ClassVar[int]
    PLAYED_REASONS_FIELD_NUMBER: _ClassVar[int]
    PLAYED_LABEL_FIELD_NUMBER: _ClassVar[int]
    BEST_LABEL_FIELD_NUMBER: _ClassVar[int]
    turn: int
    trick: int
    played: str
    best: str
    loss: float
    exact: bool
    reasons: _containers.RepeatedCompositeFieldContainer[ActionReason]
    played_reasons: _containers.RepeatedCompositeFieldContainer[ActionReason]
    played_label: str
    best_label: str
    def __init__(self, turn: _Optional[int] = ..., trick: _Optional[int] = ..., played: _Optional[str] = ..., best: _Optional[str] = ..., loss: _Optional[float] = ..., exact: bool = ..., reasons: _Optional[_Iterable[_Union[ActionReason, _Mapping]]] = ..., played_reasons: _Optional[_Iterable[_Union[ActionReason, _Mapping]]] = ..., played_label: _Optional[str] = ..., best_label: _Optional[str] = ...) -> None: ...

class ListPresetsRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListPresetsResponse(_message.Message):
    __slots__ = ("presets", "melds")
    PRESETS_FIELD_NUMBER: _ClassVar[int]
    MELDS_FIELD_NUMBER: _ClassVar[int]
    presets: _containers.RepeatedCompositeFieldContainer[Preset]
    melds: _containers.RepeatedCompositeFieldContainer[MeldValue]
    def __init__(self, presets: _Optional[_Iterable[_Union[Preset, _Mapping]]] = ..., melds: _Optional[_Iterable[_Union[MeldValue, _Mapping]]] = ...) -> None: ...

class Preset(_message.Message):
    __slots__ = ("name", "rules")
    NAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    name: str
    rules: GameRules
    def __init__(self, name: _Optional[str] = ..., rules: _Optional[_Union[GameRules, _Mapping]] = ...) -> None: ...

class MeldValue(_message.Message):
    __slots__ = ("meld", "points")
    MELD_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    meld: Meld
    points: int
    def __init__(self, meld: _Optional[_Union[Meld, str]] = ..., points: _Optional[int] = ...) -> None: ...

class GameSetup(_message.Message):
    __slots__ = ("rules", "dealer", "seed", "decks", "position")
    RULES_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    rules: GameRules
    dealer: int
    seed: str
    decks: _containers.RepeatedCompositeFieldContainer[Deck]
    position: GamePosition
    def __init__(self, rules: _Optional[_Union[GameRules, _Mapping]] = ..., dealer: _Optional[int] = ..., seed: _Optional[str] = ..., decks: _Optional[_Iterable[_Union[Deck, _Mapping]]] = ..., position: _Optional[_Union[GamePosition, _Mapping]] = ...) -> None: ...

class GameRules(_message.Message):
    __slots__ = ("preset", "revision", "ace_value", "packet_size", "dis_is_free", "must_beat", "rounding", "declare_after_last_draw", "target_score")
    PRESET_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    ACE_VALUE_FIELD_NUMBER: _ClassVar[int]
    PACKET_SIZE_FIELD_NUMBER: _ClassVar[int]
    DIS_IS_FREE_FIELD_NUMBER: _ClassVar[int]
    MUST_BEAT_FIELD_NUMBER: _ClassVar[int]
    ROUNDING_FIELD_NUMBER: _ClassVar[int]
    DECLARE_AFTER_LAST_DRAW_FIELD_NUMBER: _ClassVar[int]
    TARGET_SCORE_FIELD_NUMBER: _ClassVar[int]
    preset: str
    revision: int
    ace_value: int
    packet_size: int
    dis_is_free: bool
    must_beat: MustBeat
    rounding: Rounding
    declare_after_last_draw: bool
    target_score: int
    def __init__(self, preset: _Optional[str] = ..., revision: _Optional[int] = ..., ace_value: _Optional[int] = ..., packet_size: _Optional[int] = ..., dis_is_free: bool = ..., must_beat: _Optional[_Union[MustBeat, str]] = ..., rounding: _Optional[_Union[Rounding, str]] = ..., declare_after_last_draw: bool = ..., target_score: _Optional[int] = ...) -> None: ...

class Deck(_message.Message):
    __slots__ = ("cards",)
    CARDS_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, cards: _Optional[_Iterable[str]] = ...) -> None: ...

class GamePosition(_message.Message):
    __slots__ = ("trump", "turn_up", "stock", "phase", "to_act", "lead", "players")
    TRUMP_FIELD_NUMBER: _ClassVar[int]
    TURN_UP_FIELD_NUMBER: _ClassVar[int]
    STOCK_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    TO_ACT_FIELD_NUMBER: _ClassVar[int]
    LEAD_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    trump: str
    turn_up: str
    stock: _containers.RepeatedScalarFieldContainer[str]
    phase: Phase
    to_act: int
    lead: str
    players: _containers.RepeatedCompositeFieldContainer[PlayerPosition]
    def __init__(self, trump: _Optional[str] = ..., turn_up: _Optional[str] = ..., stock: _Optional[_Iterable[str]] = ..., phase: _Optional[_Union[Phase, str]] = ..., to_act: _Optional[int] = ..., lead: _Optional[str] = ..., players: _Optional[_Iterable[_Union[PlayerPosition, _Mapping]]] = ...) -> None: ...

class PlayerPosition(_message.Message):
    __slots__ = ("hand", "melded", "shown", "tricks", "card_points", "meld_points", "score")
    HAND_FIELD_NUMBER: _ClassVar[int]
    MELDED_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    CARD_POINTS_FIELD_NUMBER: _ClassVar[int]
    MELD_POINTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    hand: _containers.RepeatedScalarFieldContainer[str]
    melded: _containers.RepeatedScalarFieldContainer[str]
    shown: _containers.RepeatedScalarFieldContainer[str]
    tricks: int
    card_points: int
    meld_points: int
    score: int
    def __init__(self, hand: _Optional[_Iterable[str]] = ..., melded: _Optional[_Iterable[str]] = ..., shown: _Optional[_Iterable[str]] = ..., tricks: _Optional[int] = ..., card_points: _Optional[int] = ..., meld_points: _Optional[int] = ..., score: _Optional[int] = ...) -> None: ...

class GameRecord(_message.Message):
    __slots__ = ("setup", "actions")
    SETUP_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    setup: GameSetup
    actions: _containers.RepeatedCompositeFieldContainer[RecordedAction]
    def __init__(self, setup: _Optional[_Union[GameSetup, _Mapping]] = ..., actions: _Optional[_Iterable[_Union[RecordedAction, _Mapping]]] = ...) -> None: ...

class RecordedAction(_message.Message):
    __slots__ = ("seat", "action")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    seat: int
    action: str
    def __init__(self, seat: _Optional[int] = ..., action: _Optional[str] = ...) -> None: ...

class Bot(_message.Message):
    __slots__ = ("seat", "level", "strength")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    STRENGTH_FIELD_NUMBER: _ClassVar[int]
    seat: int
    level: BotLevel
    strength: int
    def __init__(self, seat: _Optional[int] = ..., level: _Optional[_Union[BotLevel, str]] = ..., strength: _Optional[int] = ...) -> None: ...

class Tokens(_message.Message):
    __slots__ = ("seat1", "seat2", "host")
    SEAT1_FIELD_NUMBER: _ClassVar[int]
    SEAT2_FIELD_NUMBER: _ClassVar[int]
    HOST_FIELD_NUMBER: _ClassVar[int]
    seat1: str
    seat2: str
    host: str
    def __init__(self, seat1: _Optional[str] = ..., seat2: _Optional[str] = ..., host: _Optional[str] = ...) -> None: ...

class GameView(_message.Message):
    __slots__ = ("state", "table", "hands", "legal_actions", "blocked")
    STATE_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    LEGAL_ACTIONS_FIELD_NUMBER: _ClassVar[int]
    BLOCKED_FIELD_NUMBER: _ClassVar[int]
    state: str
    table: Table
    hands: _containers.RepeatedCompositeFieldContainer[Hand]
    legal_actions: _containers.RepeatedCompositeFieldContainer[LegalAction]
    blocked: _containers.RepeatedCompositeFieldContainer[BlockedCard]
    def __init__(self, state: _Optional[str] = ..., table: _Optional[_Union[Table, _Mapping]] = ..., hands: _Optional[_Iterable[_Union[Hand, _Mapping]]] = ..., legal_actions: _Optional[_Iterable[_Union[LegalAction, _Mapping]]] = ..., blocked: _Optional[_Iterable[_Union[BlockedCard, _Mapping]]] = ...) -> None: ...

class Table(_message.Message):
    __slots__ = ("game_id", "turn", "deal", "trick", "phase", "to_act", "dealer", "trump", "turn_up", "stock_count", "lead", "last_trick", "players", "score_sheet", "seed_commitment", "rules", "result", "binding")
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    TRICK_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    TO_ACT_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    TRUMP_FIELD_NUMBER: _ClassVar[int]
    TURN_UP_FIELD_NUMBER: _ClassVar[int]
    STOCK_COUNT_FIELD_NUMBER: _ClassVar[int]
    LEAD_FIELD_NUMBER: _ClassVar[int]
    LAST_TRICK_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    SCORE_SHEET_FIELD_NUMBER: _ClassVar[int]
    SEED_COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    BINDING_FIELD_NUMBER: _ClassVar[int]
    game_id: str
    turn: int
    deal: int
    trick: int
    phase: Phase
    to_act: int
    dealer: int
    trump: str
    turn_up: str
    stock_count: int
    lead: str
    last_trick: Trick
    players: _containers.RepeatedCompositeFieldContainer[Player]
    score_sheet: _containers.RepeatedCompositeFieldContainer[ScoreLine]
    seed_commitment: str
    rules: GameRules
    result: GameResult
    binding: bool
    def __init__(self, game_id: _Optional[str] = ..., turn: _Optional[int] = ..., deal: _Optional[int] = ..., trick: _Optional[int] = ..., phase: _Optional[_Union[Phase, str]] = ..., to_act: _Optional[int] = ..., dealer: _Optional[int] = ..., trump: _Optional[str] = ..., turn_up: _Optional[str] = ..., stock_count: _Optional[int] = ..., lead: _Optional[str] = ..., last_trick: _Optional[_Union[Trick, _Mapping]] = ..., players: _Optional[_Iterable[_Union[Player, _Mapping]]] = ..., score_sheet: _Optional[_Iterable[_Union[ScoreLine, _Mapping]]] = ..., seed_commitment: _Optional[str] = ..., rules: _Optional[_Union[GameRules, _Mapping]] = ..., result: _Optional[_Union[GameResult, _Mapping]] = ..., binding: bool = ...) -> None: ...

class Trick(_message.Message):
    __slots__ = ("leader", "cards", "winner")
    LEADER_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    WINNER_FIELD_NUMBER: _ClassVar[int]
    leader: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    winner: int
    def __init__(self, leader: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., winner: _Optional[int] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ("seat", "hand_count", "melded", "shown", "tricks", "card_points", "meld_points", "score", "bot", "bot_strength")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    HAND_COUNT_FIELD_NUMBER: _ClassVar[int]
    MELDED_FIELD_NUMBER: _ClassVar[int]
    SHOWN_FIELD_NUMBER: _ClassVar[int]
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    CARD_POINTS_FIELD_NUMBER: _ClassVar[int]
    MELD_POINTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    BOT_STRENGTH_FIELD_NUMBER: _ClassVar[int]
    seat: int
    hand_count: int
    melded: _containers.RepeatedScalarFieldContainer[str]
    shown: _containers.RepeatedScalarFieldContainer[str]
    tricks: int
    card_points: int
    meld_points: int
    score: int
    bot: BotLevel
    bot_strength: int
    def __init__(self, seat: _Optional[int] = ..., hand_count: _Optional[int] = ..., melded: _Optional[_Iterable[str]] = ..., shown: _Optional[_Iterable[str]] = ..., tricks: _Optional[int] = ..., card_points: _Optional[int] = ..., meld_points: _Optional[int] = ..., score: _Optional[int] = ..., bot: _Optional[_Union[BotLevel, str]] = ..., bot_strength: _Optional[int] = ...) -> None: ...

class ScoreLine(_message.Message):
    __slots__ = ("deal", "dealer", "trump", "players")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    TRUMP_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    deal: int
    dealer: int
    trump: str
    players: _containers.RepeatedCompositeFieldContainer[PlayerLine]
    def __init__(self, deal: _Optional[int] = ..., dealer: _Optional[int] = ..., trump: _Optional[str] = ..., players: _Optional[_Iterable[_Union[PlayerLine, _Mapping]]] = ...) -> None: ...

class PlayerLine(_message.Message):
    __slots__ = ("seat", "tricks", "card_points", "rounding", "meld_points", "score")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TRICKS_FIELD_NUMBER: _ClassVar[int]
    CARD_POINTS_FIELD_NUMBER: _ClassVar[int]
    ROUNDING_FIELD_NUMBER: _ClassVar[int]
    MELD_POINTS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    tricks: int
    card_points: int
    rounding: int
    meld_points: int
    score: int
    def __init__(self, seat: _Optional[int] = ..., tricks: _Optional[int] = ..., card_points: _Optional[int] = ..., rounding: _Optional[int] = ..., meld_points: _Optional[int] = ..., score: _Optional[int] = ...) -> None: ...

class GameResult(_message.Message):
    __slots__ = ("winner", "resigned")
    WINNER_FIELD_NUMBER: _ClassVar[int]
    RESIGNED_FIELD_NUMBER: _ClassVar[int]
    winner: int
    resigned: bool
    def __init__(self, winner: _Optional[int] = ..., resigned: bool = ...) -> None: ...

class Hand(_message.Message):
    __slots__ = ("seat", "cards", "last_drawn")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    LAST_DRAWN_FIELD_NUMBER: _ClassVar[int]
    seat: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    last_drawn: str
    def __init__(self, seat: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., last_drawn: _Optional[str] = ...) -> None: ...

class LegalAction(_message.Message):
    __slots__ = ("action", "kind", "cards", "meld", "points", "label")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    MELD_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    action: str
    kind: ActionKind
    cards: _containers.RepeatedScalarFieldContainer[str]
    meld: Meld
    points: int
    label: str
    def __init__(self, action: _Optional[str] = ..., kind: _Optional[_Union[ActionKind, str]] = ..., cards: _Optional[_Iterable[str]] = ..., meld: _Optional[_Union[Meld, str]] = ..., points: _Optional[int] = ..., label: _Optional[str] = ...) -> None: ...

class BlockedCard(_message.Message):
    __slots__ = ("card", "reason", "message")
    CARD_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    card: str
    reason: str
    message: str
    def __init__(self, card: _Optional[str] = ..., reason: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...

class ScoreDelta(_message.Message):
    __slots__ = ("turn", "deal", "seat", "points", "reason")
    TURN_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    turn: int
    deal: int
    seat: int
    points: int
    reason: ScoreReason
    def __init__(self, turn: _Optional[int] = ..., deal: _Optional[int] = ..., seat: _Optional[int] = ..., points: _Optional[int] = ..., reason: _Optional[_Union[ScoreReason, str]] = ...) -> None: ...

class GameEvent(_message.Message):
    __slots__ = ("turn", "deal_started", "card_played", "trick_taken", "declared", "dis_exchanged", "passed", "card_drawn", "deal_ended", "game_ended")
    TURN_FIELD_NUMBER: _ClassVar[int]
    DEAL_STARTED_FIELD_NUMBER: _ClassVar[int]
    CARD_PLAYED_FIELD_NUMBER: _ClassVar[int]
    TRICK_TAKEN_FIELD_NUMBER: _ClassVar[int]
    DECLARED_FIELD_NUMBER: _ClassVar[int]
    DIS_EXCHANGED_FIELD_NUMBER: _ClassVar[int]
    PASSED_FIELD_NUMBER: _ClassVar[int]
    CARD_DRAWN_FIELD_NUMBER: _ClassVar[int]
    DEAL_ENDED_FIELD_NUMBER: _ClassVar[int]
    GAME_ENDED_FIELD_NUMBER: _ClassVar[int]
    turn: int
    deal_started: DealStarted
    card_played: CardPlayed
    trick_taken: TrickTaken
    declared: Declared
    dis_exchanged: DisExchanged
    passed: Passed
    card_drawn: CardDrawn
    deal_ended: DealEnded
    game_ended: GameEnded
    def __init__(self, turn: _Optional[int] = ..., deal_started: _Optional[_Union[DealStarted, _Mapping]] = ..., card_played: _Optional[_Union[CardPlayed, _Mapping]] = ..., trick_taken: _Optional[_Union[TrickTaken, _Mapping]] = ..., declared: _Optional[_Union[Declared, _Mapping]] = ..., dis_exchanged: _Optional[_Union[DisExchanged, _Mapping]] = ..., passed: _Optional[_Union[Passed, _Mapping]] = ..., card_drawn: _Optional[_Union[CardDrawn, _Mapping]] = ..., deal_ended: _Optional[_Union[DealEnded, _Mapping]] = ..., game_ended: _Optional[_Union[GameEnded, _Mapping]] = ...) -> None: ...

class DealStarted(_message.Message):
    __slots__ = ("deal", "dealer", "turn_up")
    DEAL_FIELD_NUMBER: _ClassVar[int]
    DEALER_FIELD_NUMBER: _ClassVar[int]
    TURN_UP_FIELD_NUMBER: _ClassVar[int]
    deal: int
    dealer: int
    turn_up: str
    def __init__(self, deal: _Optional[int] = ..., dealer: _Optional[int] = ..., turn_up: _Optional[str] = ...) -> None: ...

class CardPlayed(_message.Message):
    __slots__ = ("seat", "card")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    seat: int
    card: str
    def __init__(self, seat: _Optional[int] = ..., card: _Optional[str] = ...) -> None: ...

class TrickTaken(_message.Message):
    __slots__ = ("seat", "trick", "cards", "points")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TRICK_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    trick: int
    cards: _containers.RepeatedScalarFieldContainer[str]
    points: int
    def __init__(self, seat: _Optional[int] = ..., trick: _Optional[int] = ..., cards: _Optional[_Iterable[str]] = ..., points: _Optional[int] = ...) -> None: ...

class Declared(_message.Message):
    __slots__ = ("seat", "meld", "cards", "melded", "points")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    MELD_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    MELDED_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    meld: Meld
    cards: _containers.RepeatedScalarFieldContainer[str]
    melded: _containers.RepeatedScalarFieldContainer[str]
    points: int
    def __init__(self, seat: _Optional[int] = ..., meld: _Optional[_Union[Meld, str]] = ..., cards: _Optional[_Iterable[str]] = ..., melded: _Optional[_Iterable[str]] = ..., points: _Optional[int] = ...) -> None: ...

class DisExchanged(_message.Message):
    __slots__ = ("seat", "taken", "points")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TAKEN_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    seat: int
    taken: str
    points: int
    def __init__(self, seat: _Optional[int] = ..., taken: _Optional[str] = ..., points: _Optional[int] = ...) -> None: ...

class Passed(_message.Message):
    __slots__ = ("seat",)
    SEAT_FIELD_NUMBER: _ClassVar[int]
    seat: int
    def __init__(self, seat: _Optional[int] = ...) -> None: ...

class CardDrawn(_message.Message):
    __slots__ = ("seat", "card")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    seat: int
    card: str
    def __init__(self, seat: _Optional[int] = ..., card: _Optional[str] = ...) -> None: ...

class DealEnded(_message.Message):
    __slots__ = ("line",)
    LINE_FIELD_NUMBER: _ClassVar[int]
    line: ScoreLine
    def __init__(self, line: _Optional[_Union[ScoreLine, _Mapping]] = ...) -> None: ...

class GameEnded(_message.Message):
    __slots__ = ("result",)
    RESULT_FIELD_NUMBER: _ClassVar[int]
    result: GameResult
    def __init__(self, result: _Optional[_Union[GameResult, _Mapping]] = ...) -> None: ...
