// The game of docs/examples/TypedClient.kt, in Java.

import java.util.List;
import mia.ApiClient;
import mia.ApiException;
import mia.api.GamesApi;
import mia.api.MovesApi;
import mia.api.WatchingApi;
import mia.model.BotLevel;
import mia.model.ClaimRequest;
import mia.model.DiceScript;
import mia.model.Game;
import mia.model.NewGame;
import mia.model.NewPlayer;
import mia.model.Problem;
import mia.model.SettingsChange;

public class Play {
  static Game move(MovesApi moves, Game game) throws ApiException {
    var you = game.getYou();
    if (you.getActions().contains("claim")) {
      var name = game.getPlayers().get(0).getName();
      var value = you.getClaims().get(0);
      System.out.printf("%s has %d and claims %d.%n", name, you.getRoll().getValue(), value);
      return moves.claim(game.getId(), new ClaimRequest().value(value), null);
    }
    if (you.getActions().contains("challenge")) {
      return moves.challenge(game.getId(), null, null);
    }
    return moves.roll(game.getId(), null, null);
  }

  public static void main(String[] args) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);

    var newGame = new NewGame()
        .players(List.of(new NewPlayer().name("Søren"), new NewPlayer().bot(BotLevel.NORMAL)))
        .settings(new SettingsChange().lives(2))
        .test(new DiceScript().rolls(List.of(42)))
        .start(true);
    var created = new GamesApi(client).createGame(null, newGame);
    var id = created.getGame().getId();
    var token = created.getPlayerTokens().get(0).getToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    var moves = new MovesApi(client);
    var watching = new WatchingApi(client);

    try {
      moves.challenge(id, null, null);
    } catch (ApiException refusal) {
      var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      System.out.printf("Refused: %s.%n", problem.getCode());
    }

    var game = watching.getGame(id, null, null);
    while (game.getStatus().equals("playing")) {
      game = move(moves, game);
    }

    var events = watching.listEvents(id, null, null, null).getEvents();
    System.out.printf("The last event is %s.%n", events.get(events.size() - 1).getType());
    var winner = game.getPlayers().get(game.getWinnerSeats().get(0) - 1);
    System.out.printf("%s wins game %s.%n", winner.getName(), id);
  }
}
