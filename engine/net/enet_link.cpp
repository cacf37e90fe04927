#include "engine/net/enet_link.hpp"

#include <cerrno>
#include <charconv>
#include <future>
#include <thread>

#include <enet/enet.h>

#include "engine/net/lan.hpp"

namespace panelfall {
namespace {

/// A connection carries this, plus its version.
constexpr enet_uint32 greeting = 0x50460000;
/// What a disconnection carries.
enum class Farewell : enet_uint32 { Leaving, OtherVersion, Taken };

/// Room for the guest, and for others while they are being turned away.
constexpr std::size_t host_peers = 8;
/// A flood of packets must not hold up a frame.
constexpr int most_events_per_tick = 256;

struct DestroyHost {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
};

class EnetLink : public Link {
public:
    ~EnetLink() override {
        if (peer_ != nullptr)
            enet_peer_disconnect_now(peer_, static_cast<enet_uint32>(Farewell::Leaving));
    }

    void send(const Bytes& packet) override {
        if (peer_ == nullptr || peer_->state != ENET_PEER_STATE_CONNECTED) return;
        ENetPacket* const sent =
            enet_packet_create(packet.data(), packet.size(), ENET_PACKET_FLAG_UNSEQUENCED);
        if (sent != nullptr && enet_peer_send(peer_, 0, sent) != 0) enet_packet_destroy(sent);
        enet_host_flush(host_.get());
    }

    std::vector<Bytes> receive() override {
        before_receiving();
        std::vector<Bytes> packets;
        ENetEvent event;
        for (int count = 0; host_ && count < most_events_per_tick; ++count) {
            // An error is about one datagram, such as an oversized one, and the rest are still
            // good.
            const int status = enet_host_service(host_.get(), &event, 0);
            if (status == 0) break;
            if (status < 0) continue;
            if (event.type == ENET_EVENT_TYPE_CONNECT) on_connect(event);
            if (event.type == ENET_EVENT_TYPE_DISCONNECT && event.peer == peer_)
                on_disconnect(event);
            if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                const ENetPacket& packet = *event.packet;
                if (event.peer == peer_)
                    packets.emplace_back(packet.data, packet.data + packet.dataLength);
                enet_packet_destroy(event.packet);
            }
        }
        return packets;
    }

    [[nodiscard]] std::optional<NetFailure> failure() const override { return failure_; }

protected:
    virtual void before_receiving() = 0;
    virtual void on_connect(const ENetEvent& event) = 0;

    bool open(const ENetAddress* address, std::size_t peers) {
        host_.reset(enet_host_create(address, peers, 1, 0, 0));
        if (!host_) return false;
        host_->maximumPacketSize = max_packet_bytes;
        host_->maximumWaitingData = most_events_per_tick * max_packet_bytes;
        return true;
    }

    void adopt(ENetPeer* peer) {
        peer_ = peer;
        // The match has its own rule for silence, and ENet must not drop packets to save bandwidth.
        constexpr enet_uint32 patience = 30'000;
        enet_peer_timeout(peer, 0, patience, patience);
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    }

    [[nodiscard]] ENetHost* host() const { return host_.get(); }
    [[nodiscard]] bool has_peer() const { return peer_ != nullptr; }
    void fail(NetFailure failure) { failure_ = failure; }

private:
    void on_disconnect(const ENetEvent& event) {
        peer_ = nullptr;
        switch (static_cast<Farewell>(event.data)) {
            case Farewell::OtherVersion: return fail(NetFailure::OtherVersion);
            case Farewell::Taken: return fail(NetFailure::HostIsTaken);
            default: return fail(NetFailure::PeerLeft);
        }
    }

    EnetLibrary library_;
    std::unique_ptr<ENetHost, DestroyHost> host_;
    ENetPeer* peer_ = nullptr;
    std::optional<NetFailure> failure_;
};

class HostLink final : public EnetLink {
public:
    explicit HostLink(const HostOptions& options) {
        ENetAddress address{ENET_HOST_ANY, options.port};
        if (!options.bind_address.empty() &&
            enet_address_set_host_ip(&address, options.bind_address.c_str()) != 0) {
            fail(NetFailure::CannotListen);
        } else if (!open(&address, host_peers)) {
            fail(errno == EADDRINUSE ? NetFailure::PortInUse : NetFailure::CannotListen);
        } else {
            beacon_.emplace(address.host, options.port, options.name);
        }
    }

private:
    void before_receiving() override {
        if (beacon_) beacon_->answer_searches();
    }

    void on_connect(const ENetEvent& event) override {
        if (event.data == greeting + protocol_version && !has_peer()) {
            beacon_.reset();
            return adopt(event.peer);
        }
        const Farewell reason = has_peer() ? Farewell::Taken : Farewell::OtherVersion;
        enet_peer_disconnect(event.peer, static_cast<enet_uint32>(reason));
    }

    std::optional<LanBeacon> beacon_;
};

class GuestLink final : public EnetLink {
public:
    GuestLink(std::string_view address, std::uint16_t version) : version_(version) {
        address.remove_prefix(std::min(address.find_first_not_of(' '), address.size()));
        address = address.substr(0, address.find_last_not_of(' ') + 1);
        const std::size_t colon = address.find(':');
        const std::string name(address.substr(0, colon));
        const std::uint16_t port = colon == std::string_view::npos
                                       ? default_port
                                       : parse_port(address.substr(colon + 1)).value_or(0);
        // Digits and dots that are no address would otherwise be looked up as a name.
        ENetAddress numeric{};
        const bool is_numeric = name.find_first_not_of("0123456789.") == std::string::npos;
        if (port == 0 || (is_numeric && enet_address_set_host_ip(&numeric, name.c_str()) != 0)) {
            fail(NetFailure::BadAddress);
            return;
        }
        // Looking a name up can take seconds, and cannot be cancelled.
        std::packaged_task look_up([name, port]() -> std::optional<ENetAddress> {
            ENetAddress found{0, port};
            if (enet_address_set_host(&found, name.c_str()) != 0) return std::nullopt;
            return found;
        });
        address_ = look_up.get_future();
        std::thread(std::move(look_up)).detach();
    }

private:
    void before_receiving() override {
        if (!address_.valid() ||
            address_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        const std::optional<ENetAddress> address = address_.get();
        if (!address) return fail(NetFailure::UnknownHost);
        if (!open(nullptr, 1) ||
            enet_host_connect(host(), &*address, 1, greeting + version_) == nullptr) {
            fail(NetFailure::NoAnswer);
        }
    }

    void on_connect(const ENetEvent& event) override { adopt(event.peer); }

    std::uint16_t version_;
    std::future<std::optional<ENetAddress>> address_;
};

}  // namespace

std::optional<std::uint16_t> parse_port(std::string_view text) {
    std::uint16_t port = 0;
    const bool is_whole = std::from_chars(text.begin(), text.end(), port).ptr == text.end();
    return is_whole && port != 0 ? std::optional(port) : std::nullopt;
}

std::unique_ptr<Link> host_link(const HostOptions& options) {
    return std::make_unique<HostLink>(options);
}

std::unique_ptr<Link> join_link(std::string_view address, std::uint16_t version) {
    return std::make_unique<GuestLink>(address, version);
}

}  // namespace panelfall
