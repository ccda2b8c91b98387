// Plays seat 1 of a whole game against a bot, and prints the score: Play [URL [SEED]]

using System;
using Pinnacolo.Client;

var client = new EngineClient(args.Length > 0 ? args[0] : "http://localhost:8080");
var start = await client.NewGameAsync(new NewGameRequest
{
    Setup = new GameSetup { Seed = args.Length > 1 ? args[1] : "" },
    Bots = { new Bot { Seat = 2 } },
    AutoPlay = true,
});

var game = start.Game;
while (game.Table.Phase != Phase.Over)
{
    var reply = await client.ApplyActionAsync(new ApplyActionRequest
    {
        State = game.State,
        Token = start.Tokens.Seat1,
        Action = game.LegalActions[0].Action,
        AutoPlay = true,
    });
    game = reply.Game;
}

foreach (var line in game.Table.ScoreSheet)
{
    foreach (var player in line.Players)
    {
        Console.WriteLine(
            $"Deal {line.Deal}, seat {player.Seat}: {player.CardPoints} in cards, "
            + $"{player.MeldPoints} declared, score {player.Score}");
    }
}
