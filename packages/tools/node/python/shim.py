"""Serves a heuristic that is written in Python: python3 shim.py FILE

It speaks the protocol of docs/reference/other-languages.md, and needs only the standard library.
"""

import sys

if sys.version_info < (3, 6):
    print('{"error": "needs Python 3.6 or later; set STATESPACE_PYTHON to the path of one"}')
    sys.exit()

# Submissions must not be littered with __pycache__.
sys.dont_write_bytecode = True
ALWAYS_LOADED = set(sys.modules)

import glob
import hashlib
import inspect
import json
import os
import re
from importlib.machinery import PathFinder, SourceFileLoader

OWN_FOLDER = os.path.dirname(os.path.realpath(__file__))
PATH = sys.argv[1]
FOLDER = os.path.dirname(os.path.realpath(PATH))


class Refusal(Exception):
    """A fault of the user's file, already put in words."""


def take_over_pipes():
    """Keeps the protocol's pipes from print, input, C libraries and child processes."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    log = open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False)
    sys.stdout = sys.stderr = log
    return requests, replies, log


requests, replies, log = take_over_pipes()


def send(text):
    # What was printed goes first. The user's code may have closed the log, as sys.stdout.
    if not log.closed:
        log.flush()
    replies.write(text.encode() + b"\n")
    replies.flush()


def is_users(path):
    """Whether a file is the user's own, and neither the interpreter's nor an installed package's."""
    path = os.path.realpath(path)
    if not os.path.isfile(path) or os.path.dirname(path) == OWN_FOLDER:
        return False
    return not path.startswith(STANDARD_LIBRARY) and INSTALLED.isdisjoint(path.split(os.sep))


STANDARD_LIBRARY = os.path.dirname(os.path.realpath(os.__file__)) + os.sep
INSTALLED = {"site-packages", "dist-packages"}
get_cached_code = SourceFileLoader.get_code


def get_code(loader, name):
    """Reports each of the user's files as it is imported. A cache of one may be stale, so none is read."""
    if not is_users(loader.path):
        return get_cached_code(loader, name)
    return compiled(loader.path)


def compiled(path):
    with open(path, "rb") as file:
        source = file.read()
    send(json.dumps({"file": os.path.realpath(path), "sha256": hashlib.sha256(source).hexdigest()}))
    # Windows PowerShell saves text as UTF-16, which Python would not read.
    if source.startswith((b"\xff\xfe", b"\xfe\xff")):
        source = source.decode("utf-16")
    return compile(source, path, "exec", dont_inherit=True)


def defines_heuristic(path):
    try:
        with open(path, "rb") as file:
            # Without its zero bytes, UTF-16 reads like UTF-8.
            source = file.read().replace(b"\0", b"")
    except OSError:
        return False
    return re.search(rb"(?m)^\W*(def +heuristic *\(|heuristic *=)", source) is not None


def has_classmates():
    """Whether the folder holds other heuristics, so that its files may be anybody's."""
    others = set(glob.glob(os.path.join(glob.escape(FOLDER), "*.py"))) - {os.path.realpath(PATH)}
    return any(map(defines_heuristic, others))


def put_neighbours_first():
    """Lets a neighbour such as queue.py hide the interpreter's module, as `python3 FILE` does."""
    sys.path.insert(0, FOLDER)
    for name in set(sys.modules) - ALWAYS_LOADED:
        neighbour = os.path.join(FOLDER, name.partition(".")[0])
        if os.path.isfile(neighbour + ".py") or os.path.isfile(os.path.join(neighbour, "__init__.py")):
            del sys.modules[name]


def load():
    """Runs the file from its own folder, but not as `__main__`, and gives its heuristic."""
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != OWN_FOLDER]
    name = os.path.splitext(os.path.basename(PATH))[0]
    is_taken = PathFinder.find_spec(name) or name in sys.modules or name in sys.builtin_module_names
    # A submission named random.py must not hide that module from itself, or from the class.
    if is_taken or has_classmates():
        sys.path.append(FOLDER)
    else:
        put_neighbours_first()
    os.chdir(FOLDER)
    sys.argv[:] = [PATH]
    SourceFileLoader.get_code = get_code

    module = type(sys)("submission" if is_taken else name)
    module.__file__ = PATH
    sys.modules[module.__name__] = module
    exec(compiled(module.__file__), module.__dict__)
    heuristic = getattr(module, "heuristic", None)
    if not callable(heuristic):
        raise Refusal("has no function named heuristic; write: def heuristic(state, problem)")
    return taking_problem(heuristic)


def taking_problem(function):
    """The function as one of a state and a problem. A parameter with a default must be named problem to get it."""
    try:
        parameters = list(inspect.signature(function).parameters.values())
    except ValueError:
        parameters = []
    if any(it.name == "problem" and it.kind <= it.POSITIONAL_OR_KEYWORD for it in parameters[1:2]):
        return function
    if any(it.name == "problem" for it in parameters[1:]):
        return lambda state, problem: function(state, problem=problem)
    if any(it.kind == it.VAR_POSITIONAL for it in parameters[:2]):
        return trying_problem(function)
    if any(it.default is it.empty and it.kind <= it.POSITIONAL_OR_KEYWORD for it in parameters[1:]):
        return function
    return lambda state, _: function(state)


def trying_problem(function):
    """For a decorator's `wrapper(*args)`, which does not show what the function inside it takes."""
    takes_problem = True

    def call(state, problem):
        nonlocal takes_problem
        if takes_problem:
            try:
                return function(state, problem)
            except TypeError as error:
                if "takes 1 positional argument but 2 were given" not in str(error):
                    raise
                takes_problem = False
        return function(state)

    return call


class Record(dict):
    """A JSON object. Like a tuple it cannot be changed, so it can be a key. `a.b` is `a["b"]`."""

    __slots__ = ()

    def __getattr__(self, name):
        try:
            return self[name]
        except KeyError:
            raise AttributeError("there is no %s among: %s" % (name, ", ".join(self)))

    def __hash__(self):
        return hash(frozenset(self.items()))

    def __reduce__(self):
        return type(self), (dict(self),)

    def refuse(self, *_, **__):
        raise TypeError("states and problems cannot be changed; make a copy with dict()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = refuse


class Problem(Record):
    """The instance's data. It is hashed as one object, so a cache need not read a whole map for each state."""

    __slots__ = ()
    __hash__ = object.__hash__
    __eq__ = object.__eq__
    __ne__ = object.__ne__


NESTED = frozenset((list, dict))


def frozen(value):
    kind = type(value)
    if kind is list:
        return tuple(value if NESTED.isdisjoint(map(type, value)) else map(frozen, value))
    if kind is dict:
        return Record(zip(value, map(frozen, value.values())))
    return value


decode = json.JSONDecoder().raw_decode


def states_in(line):
    states = decode(line.decode())[0]
    # Most states are flat lists, which the brackets show far sooner than a look at each element.
    is_flat = line.count(b"[") == len(states) + 1 and b"{" not in line
    return map(tuple if is_flat and set(map(type, states)) == {list} else frozen, states)


def spelled(h):
    """An estimate as JSON. Anything with __float__ is a number, which takes in NumPy's and PyTorch's."""
    try:
        number = type(h).__float__(h)
    except (AttributeError, TypeError, ValueError):
        hint = "; is a return missing?" if h is None else ""
        raise Refusal("returned %.60r, which is not a number%s" % (h, hint))
    return UNUSUAL.get(repr(number)) or repr(number)


UNUSUAL = {"inf": '"Infinity"', "-inf": '"-Infinity"', "nan": '"NaN"'}


def fault_in(error):
    """The error, with the innermost line that is the user's own."""
    if isinstance(error, Refusal):
        return {"error": str(error)}
    places = []
    trace = error.__traceback__
    while trace:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    words = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        words = error.msg
    if isinstance(error, SystemExit):
        words = "exit(%s) was called; return or raise instead" % words
    if isinstance(error, EOFError) and "reading a line" in words:
        words = 'input() has nobody to ask; put it under if __name__ == "__main__"'
    fault = {"error": type(error).__name__ + (words and ": " + words)}
    for path, line in places:
        if is_users(path):
            fault["place"] = [os.path.realpath(path), line]
    return fault


def serve(heuristic):
    problem = None
    for line in requests:
        if line.startswith(b"{"):
            problem = Problem(frozen(decode(line.decode())[0]))
            continue
        estimates = []
        try:
            for state in states_in(line):
                h = heuristic(state, problem)
                estimates.append(str(h) if type(h) is int else spelled(h))
            reply = "[%s]" % ",".join(estimates)
        except BaseException as error:
            reply = json.dumps(dict(fault_in(error), at=len(estimates)))
        send(reply)


try:
    loaded = load()
except BaseException as failure:
    send(json.dumps(fault_in(failure)))
    requests.read()
else:
    serve(loaded)
