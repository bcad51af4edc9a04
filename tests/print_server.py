"""The least IPP server that CUPS's library will print to: `python print_server.py FOLDER`.

It prints its port, then keeps in FOLDER a file for each job that is begun, holding its document.
It is a process of its own because Qt may hold the GIL while it waits for an answer.
"""

import struct
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PRINTER = "mock"
CREATE_JOB, SEND_DOCUMENT = 0x05, 0x06
OPERATION_GROUP, JOB_GROUP, END, PRINTER_GROUP = b"\x01", b"\x02", b"\x03", b"\x04"
INTEGER, BOOLEAN, ENUM, NAME, URI, CHARSET, LANGUAGE = 0x21, 0x22, 0x23, 0x42, 0x45, 0x47, 0x48
IDLE = 3


def attribute(kind, name, value):
    value = value.encode() if isinstance(value, str) else value
    value = value.to_bytes(4) if isinstance(value, int) else value
    return struct.pack(">BH", kind, len(name)) + name.encode() + len(value).to_bytes(2) + value


def document_in(request):
    """What follows the attributes."""
    at = 8
    while (tag := request[at : at + 1]) != END:
        at += 1
        if tag[0] > 0x0F:  # an attribute, whose name and value each follow their length
            at += 2 + int.from_bytes(request[at : at + 2])
            at += 2 + int.from_bytes(request[at : at + 2])
    return request[at + 1 :]


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    jobs = 0

    def do_POST(self):
        request = self.read_body()
        operation = int.from_bytes(request[2:4])
        if operation in (CREATE_JOB, SEND_DOCUMENT):
            Handler.jobs += operation == CREATE_JOB
            Path(sys.argv[1], f"{Handler.jobs}.pdf").write_bytes(document_in(request))
            answer = [JOB_GROUP, attribute(INTEGER, "job-id", Handler.jobs)]
        else:
            address = f"ipp://127.0.0.1:{self.server.server_port}/printers/{PRINTER}"
            answer = [
                PRINTER_GROUP,
                attribute(NAME, "printer-name", PRINTER),
                attribute(URI, "printer-uri-supported", address),
                attribute(ENUM, "printer-state", IDLE),
                attribute(ENUM, "printer-type", 0),
                attribute(BOOLEAN, "printer-is-accepting-jobs", b"\x01"),
            ]
        head = [
            request[:2] + b"\0\0" + request[4:8],  # its version, success, its number
            OPERATION_GROUP,
            attribute(CHARSET, "attributes-charset", "utf-8"),
            attribute(LANGUAGE, "attributes-natural-language", "en"),
        ]
        self.reply(200, b"".join([*head, *answer, END]))

    def do_GET(self):
        self.reply(404, b"")  # it has no PPD file

    def read_body(self):
        if length := self.headers["Content-Length"]:
            return self.rfile.read(int(length))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size))
            self.rfile.readline()
        self.rfile.readline()
        return b"".join(chunks)

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/ipp")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
