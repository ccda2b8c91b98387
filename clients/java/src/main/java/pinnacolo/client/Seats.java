package pinnacolo.client;

import java.util.List;
import pinnacolo.v1.ApplyActionResponse;
import pinnacolo.v1.GameEvent;
import pinnacolo.v1.GameView;
import pinnacolo.v1.GetGameResponse;
import pinnacolo.v1.NewGameResponse;
import pinnacolo.v1.PlayBotResponse;
import pinnacolo.v1.ReplayGameResponse;
import pinnacolo.v1.ScoreDelta;

/**
 * Cuts a reply down to what a host may forward to seat 1 or 2, or with 0 to a spectator. The result
 * has no state, no token, and nothing that is private to another seat.
 */
public final class Seats {
  private Seats() {}

  /** What the seat may see of a new game. */
  public static GetGameResponse forSeat(NewGameResponse reply, int seat) {
    return view(reply.getGame(), reply.getEventsList(), reply.getScoreDeltasList(), seat);
  }

  /** What the seat may see of a game as it stands. */
  public static GetGameResponse forSeat(GetGameResponse reply, int seat) {
    return view(reply.getGame(), reply.getEventsList(), reply.getScoreDeltasList(), seat);
  }

  /** What the seat may see of an action. */
  public static GetGameResponse forSeat(ApplyActionResponse reply, int seat) {
    return view(reply.getGame(), reply.getEventsList(), reply.getScoreDeltasList(), seat);
  }

  /** What the seat may see of a bot's actions. */
  public static GetGameResponse forSeat(PlayBotResponse reply, int seat) {
    return view(reply.getGame(), reply.getEventsList(), reply.getScoreDeltasList(), seat);
  }

  /** What the seat may see of a replayed game. */
  public static GetGameResponse forSeat(ReplayGameResponse reply, int seat) {
    return view(reply.getGame(), reply.getEventsList(), reply.getScoreDeltasList(), seat);
  }

  private static GetGameResponse view(
      GameView game, List<GameEvent> events, List<ScoreDelta> deltas, int seat) {
    if (seat < 0 || seat > 2) {
      throw new IllegalArgumentException("seat must be 1, 2, or 0 for a spectator, not " + seat);
    }
    // Fields are copied by name, so that one added by a later release is left out.
    GameView.Builder view = GameView.newBuilder().setTable(game.getTable());
    game.getHandsList().stream().filter(hand -> hand.getSeat() == seat).forEach(view::addHands);
    if (seat != 0 && seat == game.getTable().getToAct()) {
      view.addAllLegalActions(game.getLegalActionsList()).addAllBlocked(game.getBlockedList());
    }
    return GetGameResponse.newBuilder()
        .setGame(view)
        .addAllEvents(events)
        .addAllScoreDeltas(deltas)
        .build();
  }
}
