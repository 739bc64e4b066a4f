import pytest
import yaml


@pytest.fixture(params=[name for name in ("BaseLoader", "CBaseLoader") if hasattr(yaml, name)])
def either_build(request, monkeypatch):
    """PyYAML as it is without libyaml, and with it."""
    monkeypatch.setattr("tutor.script.syntax.parse._LOADER", getattr(yaml, request.param))
