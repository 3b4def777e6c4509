// The game of docs/examples/TypedClient.kt, in Go.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"

	mia "play/client"
)

func ok[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func may(you mia.You, action string) bool {
	for _, each := range you.Actions {
		if each == action {
			return true
		}
	}
	return false
}

func move(me context.Context, moves *mia.MovesAPIService, game *mia.Game) *mia.Game {
	switch you := game.GetYou(); {
	case may(you, "claim"):
		value := you.Claims[0]
		fmt.Printf("%s has %d and claims %d.\n", game.Players[0].Name, you.GetRoll().Value, value)
		return ok(moves.Claim(me, game.Id).ClaimRequest(*mia.NewClaimRequest(value)).Execute())
	case may(you, "challenge"):
		return ok(moves.Challenge(me, game.Id).Execute())
	default:
		return ok(moves.Roll(me, game.Id).Execute())
	}
}

func newGame() (game mia.GameRequest) {
	var human, bot mia.PlayerRequest
	human.SetName("Søren")
	bot.SetBot(mia.BOTLEVEL_NORMAL)
	var settings mia.SettingsChange
	settings.SetLives(2)

	game.SetPlayers([]mia.PlayerRequest{human, bot})
	game.SetSettings(settings)
	game.SetTest(mia.DiceScript{Rolls: []int32{42}})
	game.SetStart(true)
	return game
}

func main() {
	config := mia.NewConfiguration()
	config.Servers = mia.ServerConfigurations{{URL: os.Args[1]}}
	client := mia.NewAPIClient(config)

	nobody := context.Background()
	created := ok(client.GamesAPI.CreateGame(nobody).GameRequest(newGame()).Execute())
	id := created.Game.Id
	me := context.WithValue(nobody, mia.ContextAccessToken, created.PlayerTokens[0].Token)

	var refusal *mia.GenericOpenAPIError
	if _, _, err := client.MovesAPI.Challenge(me, id).Execute(); errors.As(err, &refusal) {
		fmt.Printf("Refused: %s.\n", refusal.Model().(mia.Problem).Code)
	}

	game := ok(client.WatchingAPI.GetGame(me, id).Execute())
	for game.Status == "playing" {
		game = move(me, client.MovesAPI, game)
	}

	events := ok(client.WatchingAPI.ListEvents(me, id).Execute()).Events
	fmt.Printf("The last event is %s.\n", events[len(events)-1].Type)
	fmt.Printf("%s wins game %s.\n", game.Players[game.WinnerSeats[0]-1].Name, id)
}
