"""Fills a store over many connections, since a durable one syncs once for all of them."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from bench.support.client import Client, Reply
from bench.support.server import Server

CONNECTIONS = 32


@contextmanager
def many_clients(server: Server) -> Iterator[list[Client]]:
    with ExitStack() as stack:
        yield [stack.enter_context(Client(server)) for _ in range(CONNECTIONS)]


def send_over(clients: list[Client], requests: list[bytes]) -> list[Reply]:
    """Deals the requests out, so they and their replies are in no particular order."""
    shares = [requests[number::len(clients)] for number in range(len(clients))]
    for client, share in zip(clients, shares):
        client.socket.sendall(b"".join(share))
    return [client.receive() for client, share in zip(clients, shares) for _ in share]
