import pinnacolo.client.EngineClient;
import pinnacolo.v1.ApplyActionRequest;
import pinnacolo.v1.Bot;
import pinnacolo.v1.GameSetup;
import pinnacolo.v1.GameView;
import pinnacolo.v1.NewGameRequest;
import pinnacolo.v1.Phase;

/** Plays seat 1 of a whole game against a bot, and prints the score. */
public final class Play {
  /** Takes the service's address and a seed, both optional. */
  public static void main(String[] args) {
    String target = args.length > 0 ? args[0] : "localhost:50051";
    String seed = args.length > 1 ? args[1] : "";

    try (var client = EngineClient.builder(target).build()) {
      var start =
          client.newGame(
              NewGameRequest.newBuilder()
                  .setSetup(GameSetup.newBuilder().setSeed(seed))
                  .addBots(Bot.newBuilder().setSeat(2))
                  .setAutoPlay(true)
                  .build());
      GameView game = start.getGame();
      while (game.getTable().getPhase() != Phase.PHASE_OVER) {
        var move =
            ApplyActionRequest.newBuilder()
                .setState(game.getState())
                .setToken(start.getTokens().getSeat1())
                .setAction(game.getLegalActions(0).getAction())
                .setAutoPlay(true);
        game = client.applyAction(move.build()).getGame();
      }

      for (var line : game.getTable().getScoreSheetList()) {
        for (var player : line.getPlayersList()) {
          System.out.printf(
              "Deal %d, seat %d: %d in cards, %d declared, score %d%n",
              line.getDeal(),
              player.getSeat(),
              player.getCardPoints(),
              player.getMeldPoints(),
              player.getScore());
        }
      }
    }
  }
}
