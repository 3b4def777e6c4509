"""Running openapi-generator as docs/generated-clients.md says to, and finding what it lost."""

import re
import shlex
from importlib.resources import files

from tests.generated_clients.tools import ROOT, require, run
from tests.support.contract import PATH as CONTRACT
from tests.support.contract import operations

# For each generator: the files that hold its operations, and how one is declared there.
DECLARATIONS = {
    "csharp": ("src/*/Api/*.cs", r"public async .* (\w+)Async\("),
    "dart": ("lib/api/*.dart", r"Future<.*> (?:call)?(\w+)\("),  # `show` is a keyword there.
    "go": ("api_*.go", r"func \(a \*\w+\) (\w+)\("),
    "java": ("src/main/**/api/*.java", r"public .* (\w+)\(.* throws"),
    "kotlin": ("src/main/**/apis/*.kt", r"fun (\w+)\("),
    "swift6": ("Sources/*/APIs/*.swift", r"func (\w+)\("),
    "typescript-fetch": ("apis/*.ts", r"async (\w+)\("),
}

_ONLY_CODE = "--global-property=apiDocs=false,modelDocs=false,apiTests=false,modelTests=false"


def generate(language, folder, contract=CONTRACT):
    """Writes folder/client, and gives the generator's warnings of collisions."""
    require("java")
    jar = files("openapi_generator_cli") / "openapi-generator.jar"
    arguments = [*_documented_arguments(language), _ONLY_CODE]
    arguments[arguments.index("-i") + 1] = contract
    # Not `batch`, which would share one JVM between the languages but prints no warnings.
    log = run(folder, "java", "-jar", jar, *arguments)
    return re.findall(r"WARN .*(?:collision|conflict|duplicate|overwrit|unique).*", log, re.I)


def missing_operations(language, folder):
    pattern, declaration = DECLARATIONS[language]
    source = "".join(path.read_text("utf-8") for path in (folder / "client").glob(pattern))
    declared = {name.lower() for name in re.findall(declaration, source)}
    wanted = [operation["operationId"] for _, _, operation in operations()]
    return {name for name in wanted if name.lower() not in declared}


def _documented_arguments(language):
    page = (ROOT / "docs/generated-clients.md").read_text("utf-8").replace("\\\n", "")
    (arguments,) = re.findall(rf"^openapi-generator-cli (.* -g {language} .*)", page, re.M)
    return shlex.split(arguments)
