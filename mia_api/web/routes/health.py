from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.web.blueprint import Blueprint
from mia_api.web.schemas import answers

blueprint = Blueprint("Health", "Checks for load balancers and monitoring.")


@blueprint.get("/healthz", endpoint="checkHealth")
@blueprint.response(200, answers.Health)
@blueprint.allow(callers.NO_AUTH)
def health(call: Call) -> Json:
    """Check that the process is up

    Returns 200 if the server process is running. It does not check the database, so use it as a
    liveness probe.
    """
    return {"status": "ok"}


@blueprint.get("/readyz", endpoint="checkReadiness")
@blueprint.response(200, answers.Health)
@blueprint.problems("unavailable")
@blueprint.allow(callers.NO_AUTH)
def readiness(call: Call) -> Json:
    """Check that games can be served

    Returns 200 if the database is reachable, accepts writes and has the schema that this server
    needs. Otherwise it returns 503. Use it as a readiness probe.
    """
    call.service.readiness.check()
    return {"status": "ok"}
