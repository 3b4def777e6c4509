from generate import javascript, python
from generate.contract import describe_types, list_methods

methods = list(list_methods())
types = describe_types(methods)
python.write(methods, types)
javascript.write(methods, types)
