#pragma once

#include <cstdint>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace panelfall {

/// A UDP port on 127.0.0.1 that is kept from others while this lives.
class LoopbackPort {
public:
    LoopbackPort() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof(address);
        auto* const generic = reinterpret_cast<sockaddr*>(&address);
        if (bind(socket_, generic, size) == 0 && getsockname(socket_, generic, &size) == 0) {
            number_ = ntohs(address.sin_port);
        }
    }
    ~LoopbackPort() { close(socket_); }
    LoopbackPort(const LoopbackPort&) = delete;
    LoopbackPort& operator=(const LoopbackPort&) = delete;

    [[nodiscard]] std::uint16_t number() const { return number_; }

private:
    int socket_;
    std::uint16_t number_ = 0;
};

inline std::uint16_t free_loopback_port() {
    return LoopbackPort().number();
}

}  // namespace panelfall
