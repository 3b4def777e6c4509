import pytest

from tests.generated_clients.tools import npm_install, run
from tests.support.contract import PATH

pytestmark = pytest.mark.extra


def test_the_contract_passes_redoclys_recommended_rules_without_a_warning(tmp_path):
    npm_install(tmp_path, PATH.with_name("package.json"))
    run(tmp_path, "redocly", "lint", PATH, "--config", PATH.with_name("redocly.yaml"))
