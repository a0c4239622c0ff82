import subprocess

from tests.support.processes import ROOT


def test_the_modules_pass_the_type_checker(npm_file):
    checked = subprocess.run([npm_file(".bin/tsc")], cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr
