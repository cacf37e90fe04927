#pragma once

#include <memory>

#include "engine/net/link.hpp"

// Links over UDP. One that cannot start reports that through `failure`, like any other.

namespace panelfall {

inline constexpr std::uint16_t default_port = 49570;

/// A number from 1 to 65535, or nothing.
std::optional<std::uint16_t> parse_port(std::string_view text);

struct HostOptions {
    std::uint16_t port = default_port;
    /// An IPv4 address of this computer, or empty for all of them.
    std::string bind_address{};
    /// Shown to those who search the LAN, until one joins.
    std::string name{};
};

/// Listens, takes the first guest of this version, and turns all others away.
std::unique_ptr<Link> host_link(const HostOptions& options);
/// `address` is a name or an IPv4 address, with ":PORT" unless it is the default one.
std::unique_ptr<Link> join_link(std::string_view address, std::uint16_t version = protocol_version);

}  // namespace panelfall
