import org.openapitools.client.apis.EngineApi
import org.openapitools.client.infrastructure.ClientError
import org.openapitools.client.infrastructure.ClientException
import org.openapitools.client.infrastructure.Serializer
import org.openapitools.client.models.ApplyActionRequest
import org.openapitools.client.models.Bot
import org.openapitools.client.models.ErrorResponse
import org.openapitools.client.models.GameRules
import org.openapitools.client.models.GameSetup
import org.openapitools.client.models.GetGameRequest
import org.openapitools.client.models.NewGameRequest
import org.openapitools.client.models.Phase

inline fun <reified T> show(value: T) = println(Serializer.moshi.adapter(T::class.java).toJson(value))

/** Plays a classic game, and prints its last table, its first, and a refusal. */
fun main(args: Array<String>) {
    val engine = EngineApi(args[0])
    val setup = GameSetup(seed = "example", rules = GameRules(preset = "classic"))
    val start = engine.newGame(NewGameRequest(setup = setup, bots = listOf(Bot(seat = 2)), autoPlay = true))
    val token = start.tokens!!.host
    var game = start.game!!
    while (game.table!!.phase != Phase.PHASE_OVER) {
        val action = game.legalActions[0].action
        game = engine.applyAction(ApplyActionRequest(game.state, token, action, autoPlay = true)).game!!
    }
    show(game.table)
    show(engine.getGame(GetGameRequest(game.state, token, atTurn = 0)).game!!.table)
    try {
        engine.applyAction(ApplyActionRequest(game.state, token, "pass", locale = "it"))
    } catch (refusal: ClientException) {
        val body = (refusal.response as ClientError<*>).body as String
        show(Serializer.moshi.adapter(ErrorResponse::class.java).fromJson(body))
    }
}
