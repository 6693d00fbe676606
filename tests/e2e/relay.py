"""A bad network on loopback: it delays bytes, holds them up, or cuts the connection."""

import contextlib
import queue
import random
import socket
import threading
import time


class Relay:
    """Stands before the server at `port`. Bytes keep their order, as in TCP."""

    def __init__(self, port, round_trip_s=0, jitter_s=0, listen=("127.0.0.1", 0)):
        self.server_port = port
        self.one_way_s = round_trip_s / 2
        self.jitter_s = jitter_s
        self.dice = random.Random(2048)
        self.flowing = threading.Event()
        self.flowing.set()
        self.sockets = []
        self.listener = socket.create_server(listen)
        self.port = self.listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        in_background(self.accept)

    def stall(self):
        self.flowing.clear()

    def resume(self):
        self.flowing.set()

    def cut(self):
        """What was held up is lost. The next connection works."""
        sockets, self.sockets = self.sockets, []
        for end in sockets:
            shut(end)
        self.resume()

    def close(self):
        shut(self.listener)
        self.listener.close()
        self.cut()

    def overhear(self, data):
        """Is given what passes, either way."""

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                in_background(self.serve, self.listener.accept()[0])

    def serve(self, near):
        with near, contextlib.suppress(OSError):
            with socket.create_connection(("127.0.0.1", self.server_port)) as far:
                self.sockets += [near, far]
                backwards = in_background(self.carry, far, near)
                self.carry(near, far)
                backwards.join()

    def carry(self, source, sink):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        under_way = queue.SimpleQueue()
        delivery = in_background(self.deliver, under_way, sink)
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.overhear(data)
                delay_s = self.one_way_s + self.dice.uniform(-self.jitter_s, self.jitter_s)
                under_way.put((time.monotonic() + delay_s, data))
        under_way.put(None)
        delivery.join()

    def deliver(self, under_way, sink):
        with contextlib.suppress(OSError):
            for due, data in iter(under_way.get, None):
                time.sleep(max(due - time.monotonic(), 0))
                self.flowing.wait()
                sink.sendall(data)
            # The other way may still have an answer to carry.
            sink.shutdown(socket.SHUT_WR)


def in_background(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def shut(end):
    """Unlike closing it, this wakes a thread that is waiting on the socket."""
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
