// Plays a game against a bot, with a Kotlin client generated from the contract.
//
// With a server running, in this folder:
//
//     pip install openapi-generator-cli
//     openapi-generator-cli generate -i ../../openapi/openapi.json -g kotlin -o client \
//         -p packageName=mia,library=jvm-okhttp4,serializationLibrary=gson
//     jars=$(bash classpath.sh kotlin_jars.txt)
//     kotlinc -cp "$jars" -include-runtime -d game.jar client/src/main TypedClient.kt
//     java -cp "game.jar:$jars" TypedClientKt http://127.0.0.1:8000

import java.time.Duration
import mia.apis.GamesApi
import mia.apis.MovesApi
import mia.apis.WatchingApi
import mia.infrastructure.ClientError
import mia.infrastructure.ClientException
import mia.infrastructure.Serializer
import mia.models.BotLevel
import mia.models.ClaimRequest
import mia.models.DiceScript
import mia.models.Game
import mia.models.NewGame
import mia.models.NewPlayer
import mia.models.Problem
import mia.models.SettingsChange
import okhttp3.OkHttpClient

/** The generated client leaves the body of a refusal as text. */
fun ClientException.problem(): Problem =
    Serializer.gson.fromJson((response as ClientError<*>).body as String, Problem::class.java)

/** Doubt everything, and claim as little as the rules allow. */
fun MovesApi.move(game: Game): Game {
    val you = checkNotNull(game.you) { "a player's token always gets `you`" }
    return when {
        "claim" in you.actions -> {
            val value = you.claims.first()
            println("${game.players[0].name} has ${you.roll?.value} and claims $value.")
            claim(game.id, ClaimRequest(value))
        }
        "challenge" in you.actions -> challenge(game.id)
        else -> roll(game.id)
    }
}

fun main(args: Array<String>) {
    val url = args[0]
    // OkHttp gives up after 10 s of silence, and a request with `wait` can be silent for 60.
    val http = OkHttpClient.Builder().readTimeout(Duration.ofSeconds(70)).build()

    val newGame = NewGame(
        players = listOf(NewPlayer(name = "Søren"), NewPlayer(bot = BotLevel.normal)),
        settings = SettingsChange(lives = 2),
        test = DiceScript(rolls = listOf(42)),
        start = true,
    )
    val created = GamesApi(url, http).createGame(newGame = newGame)
    val id = created.game.id
    val token = created.playerTokens[0].token
    val moves = MovesApi(url, http).apply { accessTokenProvider = { token } }
    val watching = WatchingApi(url, http).apply { accessTokenProvider = { token } }

    try {
        moves.challenge(id) // Nobody has claimed anything yet.
    } catch (refusal: ClientException) {
        println("Refused: ${refusal.problem().code}.")
    }

    // The bot replies within each request, so it is always Søren's turn.
    var game = watching.getGame(id)
    while (game.status == "playing") {
        game = moves.move(game)
    }

    println("The last event is ${watching.listEvents(id).events.last().type}.")
    println("${game.players.first { it.seat in game.winnerSeats }.name} wins game $id.")
}
