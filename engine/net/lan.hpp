#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Finding hosts on a LAN: a guest broadcasts a question, and each waiting host answers it.

namespace panelfall {

inline constexpr std::uint16_t lan_search_port = 49569;

/// This computer's IPv4 addresses, but for the loopback ones.
std::vector<std::string> own_addresses();

/// Keeps ENet initialised while it lives.
struct EnetLibrary {
    EnetLibrary();
    ~EnetLibrary();
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;
};

/// A UDP socket that never blocks.
class LanSocket {
public:
    LanSocket();
    ~LanSocket();
    LanSocket(const LanSocket&) = delete;
    LanSocket& operator=(const LanSocket&) = delete;

    [[nodiscard]] int handle() const { return handle_; }

private:
    EnetLibrary library_;
    int handle_;
};

/// A host's side. If the search port cannot be had, the host can still be joined by address.
class LanBeacon {
public:
    LanBeacon(std::uint32_t bind_address, std::uint16_t game_port, std::string_view name);
    void answer_searches();

private:
    LanSocket socket_;
    std::string answer_;
};

struct LanHost {
    /// For `join_link`.
    std::string address;
    std::string name;

    bool operator==(const LanHost&) const = default;
};

/// A guest's side.
class LanSearch {
public:
    /// `target` is where the question goes: the broadcast address, or one host.
    explicit LanSearch(const std::string& target = "255.255.255.255");

    /// Call 60 times a second. It asks every second, and forgets hosts that stop answering.
    void tick();
    [[nodiscard]] std::vector<LanHost> hosts() const;

private:
    struct Seen {
        LanHost host;
        int at_tick;
    };

    LanSocket socket_;
    std::uint32_t target_;
    int ticks_ = 0;
    std::vector<Seen> seen_;
};

}  // namespace panelfall
