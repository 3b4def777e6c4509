"""Makes an application quicker to build, because the tests build two thousand."""

from sqlalchemy.util import LRUCache
from werkzeug.routing import Rule

_compile_builder = Rule._compile_builder  # noqa: SLF001


def compile_url_builders_late():
    """Werkzeug spends most of a build on compiling `url_for`, which the service never calls."""

    def when_called(rule, *options):
        return lambda *args, **values: _compile_builder(rule, *options)(*args, **values)

    Rule._compile_builder = when_called  # noqa: SLF001


class _ByDialectName(LRUCache):
    """SQLAlchemy's key begins with the dialect, of which each engine has its own instance."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_COMPILED = _ByDialectName(2000)


def share_compiled_sql(engine):
    engine.update_execution_options(compiled_cache=_COMPILED)
