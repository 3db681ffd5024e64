"""What the worker has in place of those parts of Pyodide that it does not need to start.

As it starts, Pyodide sets up an event loop, a package installer, typed calls to JavaScript, and the
docstrings of its own classes. Those bring in `asyncio`, `inspect`, `ast` and much else.
docs/start-up.md says what each saves.
"""

# These move out of the way, and only the tests and benchmarks fetch them. The first is Pyodide's
# real `runPython`.
MOVED = {
    "_pyodide/_base.py": "_pyodide/_runner.py",
    "inspect.py": "_inspect.py",
}
MOVED_MODULES = {name.removesuffix(".py").replace("/", ".") for name in MOVED.values()}

# All that Pyodide and the compiled modules ask of `inspect`.
_INSPECT = """
CO_OPTIMIZED, CO_NEWLOCALS, CO_VARARGS, CO_VARKEYWORDS = 1, 2, 4, 8
CO_GENERATOR, CO_COROUTINE, CO_ASYNC_GENERATOR = 32, 128, 512
def iscoroutinefunction(function):
    return bool(getattr(getattr(function, "__code__", None), "co_flags", 0) & CO_COROUTINE)
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__("_inspect"), name)
"""

SOURCES = {
    "inspect.py": _INSPECT,
    "asyncio.py": "",
    "pyodide/webloop.py": "def _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": """
from pathlib import Path
SITE_PACKAGES = DSO_DIR = Path("/usr/lib")
def init_loaded_packages(): pass
""",
    "pyodide/code.py": """
def eval_code(*arguments, **options):
    from _pyodide import _runner
    return _runner.eval_code(*arguments, **options)
""",
    # Pyodide starts with a few lines such as "import builtins; builtins.__dict__".
    "_pyodide/_base.py": """
def eval_code(source, names=None):
    statements, _, expression = source.rpartition("; ")
    names = {} if names is None else names
    exec(statements, names)
    return eval(expression, names)
def pyimport_impl(name):
    return __import__(name, fromlist=["__name__"])
""",
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    # Every call to JavaScript has the signature `(*args, **kwargs)`, with the usual conversions.
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as any
no_default = object()
default_signature = JsFuncSignature(print, False, 0, (), (), any, (), (), (), any, result)
""",
}
