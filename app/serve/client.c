/* Civetweb tells of a closed connection only when a write to it fails, and nothing can be written before the
 * reply is known. Nor does it hand out its socket, so that is found among this process's own by its address.
 */
#include "serve/client.h"

#include <arpa/inet.h>
#include <errno.h>
#include <string.h>
#include <sys/socket.h>

/* Far more than the server ever has open. */
enum { MOST_DESCRIPTORS = 4096 };

static bool is_connection_of(int descriptor, const struct mg_request_info *request)
{
    struct sockaddr_in peer;
    socklen_t size = sizeof peer;
    char address[INET_ADDRSTRLEN];
    return getpeername(descriptor, (struct sockaddr *)&peer, &size) == 0 && peer.sin_family == AF_INET &&
           ntohs(peer.sin_port) == request->remote_port &&
           inet_ntop(AF_INET, &peer.sin_addr, address, sizeof address) &&
           strcmp(address, request->remote_addr) == 0;
}

Client client_of(const struct mg_request_info *request)
{
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++) {
        if (is_connection_of(descriptor, request))
            return (Client){.socket = descriptor};
    }
    return (Client){.socket = -1};
}

bool has_gone(Client client)
{
    if (client.socket < 0)
        return false;
    char byte;
    ssize_t count = recv(client.socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno == ECONNRESET);
}
