from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.web.blueprint import Blueprint
from mia_api.web.schemas import answers

blueprint = Blueprint("Health", "For load balancers and monitors.")


@blueprint.get("/healthz", endpoint="checkHealth")
@blueprint.response(200, answers.Health)
@blueprint.allow(callers.NO_AUTH)
def health(call: Call) -> Json:
    """Check that the process is up

    It does not ask the database.
    """
    return {"status": "ok"}


@blueprint.get("/readyz", endpoint="checkReadiness")
@blueprint.response(200, answers.Health)
@blueprint.problems("unavailable")
@blueprint.allow(callers.NO_AUTH)
def readiness(call: Call) -> Json:
    """Check that games can be served

    The database answers, takes writes, and has this release's schema.
    """
    call.service.readiness.check()
    return {"status": "ok"}
