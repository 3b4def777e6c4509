from mia_api.core.service import Call
from mia_api.games.views import Json
from mia_api.web.blueprint import Blueprint
from mia_api.web.operation import By
from mia_api.web.schemas import answers

blueprint = Blueprint("Health", "For load balancers and monitors.")


@blueprint.operation("checkHealth", "GET /healthz", By.NOBODY, answer=answers.Health)
def health(call: Call) -> Json:
    """Check that the process is up

    It does not ask the database.
    """
    return {"status": "ok"}


@blueprint.operation(
    "checkReadiness", "GET /readyz", By.NOBODY, answer=answers.Health, errors=["unavailable"]
)
def readiness(call: Call) -> Json:
    """Check that games can be served

    The database answers, and has this release's schema.
    """
    call.service.require_ready()
    return {"status": "ok"}
