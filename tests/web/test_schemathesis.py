import os
import subprocess
import sys

import pytest


def test_generated_requests_get_no_server_error_and_documented_answers(url, tmp_path):
    pytest.importorskip("schemathesis")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    arguments = [
        *("run", f"{url}openapi.json", "--seed=1", "--max-examples=60", "--request-timeout=60"),
        f"--checks={checks},response_schema_conformance",
        "--phases=examples,coverage,fuzzing",
        "--suppress-health-check=all",
    ]
    result = subprocess.run(
        [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()", *arguments],
        cwd=tmp_path,
        env=os.environ | {"NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Tested: 4" in result.stdout
