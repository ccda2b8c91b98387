// Play takes seat 1 of a whole game against a bot, and prints the score: play [TARGET [SEED]]
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"

	"pinnacolo.example/pinnacolo"
	pb "pinnacolo.example/pinnacolo/pinnacolov1"
)

func main() {
	flag.Parse()
	if err := play(context.Background(), cmp.Or(flag.Arg(0), "localhost:50051"), flag.Arg(1)); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context, target, seed string) error {
	client, err := pinnacolo.NewClient(target, pinnacolo.Options{})
	if err != nil {
		return err
	}
	defer client.Close()

	start, err := client.NewGame(ctx, &pb.NewGameRequest{
		Setup:    &pb.GameSetup{Seed: seed},
		Bots:     []*pb.Bot{{Seat: 2}},
		AutoPlay: true,
	})
	if err != nil {
		return err
	}
	game := start.Game
	for game.Table.Phase != pb.Phase_PHASE_OVER {
		reply, err := client.ApplyAction(ctx, &pb.ApplyActionRequest{
			State:    game.State,
			Token:    start.Tokens.Seat1,
			Action:   game.LegalActions[0].Action,
			AutoPlay: true,
		})
		if err != nil {
			return err
		}
		game = reply.Game
	}

	for _, line := range game.Table.ScoreSheet {
		for _, player := range line.Players {
			fmt.Printf("Deal %d, seat %d: %d in cards, %d declared, score %d\n",
				line.Deal, player.Seat, player.CardPoints, player.MeldPoints, player.Score)
		}
	}
	return nil
}
