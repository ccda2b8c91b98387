"""Plays seat 1 of a whole game against a bot, and prints the score: play.py [TARGET [SEED]]"""

import sys

from pinnacolo_client import Client, Game, pb

target = sys.argv[1] if len(sys.argv) > 1 else "localhost:50051"
seed = sys.argv[2] if len(sys.argv) > 2 else ""

with Client(target) as client:
    game = Game.new(client, pb.GameSetup(seed=seed), bots=[pb.Bot(seat=2)], auto_play=True)
    while not game.over:
        game.apply(game.legal_actions[0].action)

for line in game.table.score_sheet:
    for player in line.players:
        print(
            f"Deal {line.deal}, seat {player.seat}: {player.card_points} in cards, "
            f"{player.meld_points} declared, score {player.score}"
        )
