#include "engine/net/link.hpp"

namespace panelfall {

std::string_view describe(NetFailure failure) {
    switch (failure) {
        case NetFailure::PortInUse: return "the port is in use by another program";
        case NetFailure::CannotListen: return "this port or address cannot be listened on";
        case NetFailure::BadAddress: return "expected an address such as 192.168.1.20:49570";
        case NetFailure::UnknownHost: return "no computer has this name";
        case NetFailure::NoAnswer: return "no game answers at this address";
        case NetFailure::OtherVersion: return "the host has another version of Panelfall";
        case NetFailure::HostIsTaken: return "the host already has an opponent";
        case NetFailure::PeerLeft: return "the other player left";
        case NetFailure::PeerSilent: return "the other player has been silent for 10 seconds";
        case NetFailure::Mismatch: return "the two games no longer agree";
    }
    return "";
}

}  // namespace panelfall
