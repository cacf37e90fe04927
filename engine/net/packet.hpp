#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/play/game_setup.hpp"

namespace panelfall {

/// Changes whenever the packets or the rules do. Only equal versions play each other.
inline constexpr std::uint16_t protocol_version = 1;
inline constexpr std::size_t max_packet_bytes = 1300;
inline constexpr std::size_t max_name_bytes = 48;
inline constexpr std::size_t max_inputs_per_packet = 255;

using Bytes = std::vector<std::uint8_t>;

/// What one side asks for in the lobby.
struct LobbyChoices {
    std::string name;
    int level = 5;
    int repeat_delay = default_repeat_delay;
    /// The game ends unfinished after the lower of the two sides' limits.
    Frame frame_limit = max_frames;
    // These count only from the host.
    RuleSet rules = RuleSet::Cascade;
    std::uint64_t seed = 1;
    std::uint32_t date = 0;
    int suggested_guest_level = 5;

    bool operator==(const LobbyChoices&) const = default;
};

/// A state that both sides should reach.
struct Checkpoint {
    Frame frame = 0;
    std::uint32_t checksum = 0;

    bool operator==(const Checkpoint&) const = default;
};

/// All that one side has to say. Each packet says it anew, so any may be lost, late or doubled.
struct Packet {
    // In milliseconds on the sender's clock, and on the receiver's for the echo, which has been
    // moved on by the time that the sender held it.
    std::uint32_t sent_at = 0;
    std::uint32_t echo = 0;
    bool has_echo = false;
    std::uint32_t number = 0;

    LobbyChoices choices;
    /// Counts the host's changes of its choices. A guest is ready for one revision.
    std::uint32_t revision = 0;
    bool ready = false;

    /// How many games the sender has started. The rest is about the last of them.
    int round = 0;
    bool finished = false;
    Frame frames_played = 0;
    Frame inputs_received = 0;
    Frame first_input = 0;
    std::vector<Input> inputs;
    Checkpoint checkpoint;
    /// After a mismatch: the sender's state, as trace lines.
    std::string state;

    bool operator==(const Packet&) const = default;
};

Bytes encode_packet(const Packet& packet);
/// Nothing unless it has exactly the right size and every field is in range.
std::optional<Packet> decode_packet(std::span<const std::uint8_t> bytes);

/// A name as it may be sent: UTF-8 without control characters, cut to `max_name_bytes`.
std::string sendable_name(std::string_view name);

}  // namespace panelfall
