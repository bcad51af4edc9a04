import shlex

import pytest
from click.testing import CliRunner

from mazeapp.cli.root import root


@pytest.fixture
def run(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(line, status=0):
        result = CliRunner().invoke(root, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return invoke
