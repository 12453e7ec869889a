"""The review server, and nginx in front of it, both on loopback."""

import contextlib
import pathlib
import socket
import subprocess
import tempfile
import time

RECIPE = pathlib.Path(__file__).parents[2] / "docs/nginx.conf"


def free_ports(count):
    with contextlib.ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Server:
    def __init__(self, project, *options):
        self.command = [*project.command, "review", *map(str, options)]

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        assert self.address, "the server did not start"

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill()


def recipe_for(folder, port, server_port):
    recipe = RECIPE.read_text()
    for old, new in (("/etc/ssl/example.org", folder), ("example.org", "127.0.0.1"),
                     ("listen 443", f"listen 127.0.0.1:{port}"), (":8400", f":{server_port}")):
        assert old in recipe, old
        recipe = recipe.replace(old, new)
    return recipe


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def nginx(port, server_port):
    """Runs the manual's recipe, and gives the path of its access log."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1",
                        "-keyout", "privkey.pem", "-out", "fullchain.pem"], cwd=folder, capture_output=True, check=True)
        temporary = "".join(f"{kind}_temp_path {kind};\n" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        pathlib.Path(folder, "nginx.conf").write_text(
            "daemon off;\npid nginx.pid;\nevents {}\n"
            f"http {{\naccess_log access.log;\n{temporary}{recipe_for(folder, port, server_port)}}}\n")
        with subprocess.Popen(["/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                while not is_listening(port):
                    assert process.poll() is None, "nginx did not start"
                    time.sleep(0.05)
                yield pathlib.Path(folder, "access.log")
            finally:
                process.terminate()
