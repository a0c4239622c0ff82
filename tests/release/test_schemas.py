from tests.release import schemas
from tests.release.kept import FIXTURES, each_release
from tests.support.processes import ROOT


@each_release
def test_no_operation_field_or_frame_has_gone_or_narrowed(release):
    today = schemas.read_documents(ROOT / "api_schema")
    assert schemas.breaks(schemas.read_documents(FIXTURES / release), today) == []
