import { clone, create } from "@bufbuild/protobuf";
import { type GetGameResponse, GetGameResponseSchema } from "./gen/pinnacolo/v1/engine_pb.js";

/** The reply of newGame, getGame, applyAction, playBot or replayGame. */
export type GameReply = Pick<GetGameResponse, "game" | "events" | "scoreDeltas">;

/**
 * A copy of what a host may forward to seat 1 or 2, or with 0 to a spectator.
 * It has no state, no token, and nothing that is private to another seat.
 */
export function forSeat({ game, events, scoreDeltas }: GameReply, seat: number): GetGameResponse {
  if (seat !== 0 && seat !== 1 && seat !== 2) {
    throw new RangeError(`seat must be 1, 2, or 0 for a spectator, not ${JSON.stringify(seat)}`);
  }
  const onTurn = seat !== 0 && seat === game?.table?.toAct;
  // Fields are copied by name, so that one added by a later release is left out.
  const view = create(GetGameResponseSchema, {
    game: {
      table: game?.table,
      hands: game?.hands.filter((hand) => hand.seat === seat),
      legalActions: onTurn ? game.legalActions : [],
      blocked: onTurn ? game.blocked : [],
    },
    events,
    scoreDeltas,
  });
  return clone(GetGameResponseSchema, view);
}
