"""The json module's own C code. Importing the module itself takes longer than starting Python."""


class _Defaults:
    strict = True
    object_hook = object_pairs_hook = array_hook = None
    parse_float = parse_constant = float
    parse_int = int


try:
    import _json

    _scan = _json.make_scanner(_Defaults)  # type: ignore[arg-type]
    _encode = _json.make_encoder(
        None, repr, _json.encode_basestring_ascii, None, ":", ",", False, False, False
    )

    def loads(line: bytes) -> object:
        return _scan(line.decode(), 0)[0]

    def dumps(value: object) -> str:
        return "".join(_encode(value, 0))

except (ImportError, AttributeError, TypeError):
    # That code is private, and a new Python may ask more of it, as 3.15 did with array_hook.
    from json import dumps, loads  # type: ignore[assignment]  # noqa: F401
