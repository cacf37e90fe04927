#include "engine/net/lan.hpp"

#include <enet/enet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "engine/net/packet.hpp"

namespace panelfall {
namespace {

/// An answer is this, two bytes of port, and a name.
constexpr std::string_view answer_start = "Panelfall!";
constexpr std::size_t question_bytes = 64;
constexpr std::size_t most_hosts = 32;
constexpr int most_datagrams_per_tick = 64;
static_assert(answer_start.size() + 2 + max_name_bytes <= question_bytes,
              "an answer larger than its question could be used to flood a third party");

std::string question() {
    return fmt::format("{:<{}}", "Panelfall?", question_bytes);
}

std::string ip_text(const ENetAddress& address) {
    std::array<char, 16> text{};
    enet_address_get_host_ip(&address, text.data(), text.size());
    return text.data();
}

void send_datagram(const LanSocket& socket, const ENetAddress& to, std::string text) {
    ENetBuffer buffer;
    buffer.data = text.data();
    buffer.dataLength = text.size();
    enet_socket_send(socket.handle(), &to, &buffer, 1);
}

template <typename Hear>
void receive_datagrams(const LanSocket& socket, Hear hear) {
    std::array<char, question_bytes> text{};
    ENetBuffer buffer;
    buffer.data = text.data();
    buffer.dataLength = text.size();
    for (int count = 0; count < most_datagrams_per_tick; ++count) {
        ENetAddress from{};
        const int length = enet_socket_receive(socket.handle(), &from, &buffer, 1);
        if (length == 0) return;
        if (length > 0) hear(from, std::string_view(text.data(), length));
    }
}

}  // namespace

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) return addresses;
    for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        if ((entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) != IFF_UP) continue;
        addresses.push_back(
            ip_text({reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr.s_addr, 0}));
    }
    freeifaddrs(list);
    return addresses;
}

EnetLibrary::EnetLibrary() {
    enet_initialize();
}

EnetLibrary::~EnetLibrary() {
    enet_deinitialize();
}

LanSocket::LanSocket() : handle_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    enet_socket_set_option(handle_, ENET_SOCKOPT_NONBLOCK, 1);
}

LanSocket::~LanSocket() {
    enet_socket_destroy(handle_);
}

LanBeacon::LanBeacon(std::uint32_t bind_address, std::uint16_t game_port, std::string_view name)
    : answer_(std::string(answer_start) + static_cast<char>(game_port >> 8) +
              static_cast<char>(game_port) + sendable_name(name)) {
    // Several hosts on one computer each get a copy of a broadcast.
    enet_socket_set_option(socket_.handle(), ENET_SOCKOPT_REUSEADDR, 1);
    const ENetAddress address{bind_address, lan_search_port};
    enet_socket_bind(socket_.handle(), &address);
}

void LanBeacon::answer_searches() {
    receive_datagrams(socket_, [&](const ENetAddress& from, std::string_view text) {
        if (text == question()) send_datagram(socket_, from, answer_);
    });
}

LanSearch::LanSearch(const std::string& target) {
    ENetAddress address{};
    enet_address_set_host_ip(&address, target.c_str());
    target_ = address.host;
    enet_socket_set_option(socket_.handle(), ENET_SOCKOPT_BROADCAST, 1);
}

void LanSearch::tick() {
    if (ticks_++ % frames_per_second == 0)
        send_datagram(socket_, {target_, lan_search_port}, question());
    std::erase_if(seen_,
                  [&](const Seen& seen) { return ticks_ - seen.at_tick > 3 * frames_per_second; });

    receive_datagrams(socket_, [&](const ENetAddress& from, std::string_view text) {
        if (!text.starts_with(answer_start) || text.size() < answer_start.size() + 2) return;
        text.remove_prefix(answer_start.size());
        const int port =
            static_cast<std::uint8_t>(text[0]) << 8 | static_cast<std::uint8_t>(text[1]);
        const Seen now{{fmt::format("{}:{}", ip_text(from), port), sendable_name(text.substr(2))},
                       ticks_};

        const auto known = std::find_if(seen_.begin(), seen_.end(), [&](const Seen& seen) {
            return seen.host.address == now.host.address;
        });
        if (known != seen_.end()) {
            *known = now;
        } else if (seen_.size() < most_hosts) {
            seen_.push_back(now);
        }
    });
}

std::vector<LanHost> LanSearch::hosts() const {
    std::vector<LanHost> hosts;
    hosts.reserve(seen_.size());
    for (const Seen& seen : seen_) hosts.push_back(seen.host);
    return hosts;
}

}  // namespace panelfall
