package pinnacolo

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	pb "pinnacolo.example/pinnacolo/pinnacolov1"
)

// GameReply is the reply of NewGame, GetGame, ApplyAction, PlayBot or ReplayGame.
type GameReply interface {
	GetGame() *pb.GameView
	GetEvents() []*pb.GameEvent
	GetScoreDeltas() []*pb.ScoreDelta
}

// ForSeat returns a copy of what a host may forward to seat 1 or 2, or with 0 to a spectator.
// It has no state, no token, and nothing that is private to another seat.
func ForSeat(reply GameReply, seat int32) (*pb.GetGameResponse, error) {
	if seat < 0 || seat > 2 {
		return nil, fmt.Errorf("pinnacolo: seat must be 1, 2, or 0 for a spectator, not %d", seat)
	}
	game := reply.GetGame()
	// Fields are copied by name, so that one added by a later release is left out.
	view := &pb.GameView{Table: game.GetTable()}
	for _, hand := range game.GetHands() {
		if hand.GetSeat() == seat {
			view.Hands = append(view.Hands, hand)
		}
	}
	if seat != 0 && seat == game.GetTable().GetToAct() {
		view.LegalActions = game.GetLegalActions()
		view.Blocked = game.GetBlocked()
	}
	return proto.CloneOf(&pb.GetGameResponse{
		Game:        view,
		Events:      reply.GetEvents(),
		ScoreDeltas: reply.GetScoreDeltas(),
	}), nil
}
