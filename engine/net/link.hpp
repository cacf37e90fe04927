#pragma once

#include <optional>
#include <string_view>

#include "engine/net/packet.hpp"

namespace panelfall {

/// Why an online match cannot start or go on.
enum class NetFailure : std::uint8_t {
    PortInUse,
    CannotListen,
    BadAddress,
    UnknownHost,
    NoAnswer,
    OtherVersion,
    HostIsTaken,
    PeerLeft,
    PeerSilent,
    Mismatch,
};

/// In English, for a terminal.
std::string_view describe(NetFailure failure);

/// Carries packets to one other side. It may lose, delay, reorder and double them.
class Link {
public:
    Link() = default;
    virtual ~Link() = default;
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    virtual void send(const Bytes& packet) = 0;
    /// What has arrived since the last call.
    virtual std::vector<Bytes> receive() = 0;
    [[nodiscard]] virtual std::optional<NetFailure> failure() const = 0;
};

}  // namespace panelfall
