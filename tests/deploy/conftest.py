import pytest

from tests.deploy.cluster import Cluster


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")).started() as cluster:
        yield cluster
