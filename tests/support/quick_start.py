"""Makes an application quicker to build, because the tests build two thousand."""

from werkzeug.routing import Rule

_compile_builder = Rule._compile_builder  # noqa: SLF001


def compile_url_builders_late():
    """Werkzeug spends most of a build on compiling `url_for`, which the service never calls."""

    def when_called(rule, *options):
        return lambda *args, **values: _compile_builder(rule, *options)(*args, **values)

    Rule._compile_builder = when_called  # noqa: SLF001
