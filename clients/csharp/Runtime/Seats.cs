#nullable enable

using System;
using System.Collections.Generic;

namespace Pinnacolo.Client
{
    /// <summary>The reply of NewGame, GetGame, ApplyAction, PlayBot or ReplayGame.</summary>
    public interface IGameReply
    {
        /// <summary>The game as the token may see it.</summary>
        GameView Game { get; }

        /// <summary>What happened, in order.</summary>
        List<GameEvent> Events { get; }

        /// <summary>What was scored, in order.</summary>
        List<ScoreDelta> ScoreDeltas { get; }
    }

    /// <summary>Cuts a host's reply down for one player.</summary>
    public static class Seats
    {
        /// <summary>
        /// A copy of what a host may forward to seat 1 or 2, or with 0 to a spectator. It has no
        /// state, no token, and nothing that is private to another seat.
        /// </summary>
        public static GetGameResponse ForSeat(this IGameReply reply, int seat)
        {
            if (seat is < 0 or > 2)
            {
                throw new ArgumentOutOfRangeException(
                    nameof(seat), $"seat must be 1, 2, or 0 for a spectator, not {seat}");
            }
            var game = reply.Game;
            // Fields are copied by name, so that one added by a later release is left out.
            var view = new GameView
            {
                Table = game.Table,
                Hands = game.Hands.FindAll(hand => hand.Seat == seat),
            };
            if (seat != 0 && seat == game.Table.ToAct)
            {
                view.LegalActions = game.LegalActions;
                view.Blocked = game.Blocked;
            }
            var shared = new GetGameResponse
            {
                Game = view,
                Events = reply.Events,
                ScoreDeltas = reply.ScoreDeltas,
            };
            return Message.FromJson<GetGameResponse>(shared.ToJson());
        }
    }
}
