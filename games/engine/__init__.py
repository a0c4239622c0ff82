"""The rules of Durak as pure functions over immutable values: no Django, clock or I/O."""
