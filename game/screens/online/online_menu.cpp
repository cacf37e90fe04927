#include "game/screens/online/online_menu.hpp"

#include "engine/net/enet_link.hpp"
#include "engine/net/lan.hpp"
#include "game/screens/online/online_screen.hpp"
#include "game/widgets/menu_screen.hpp"
#include "game/widgets/text_entry_screen.hpp"

namespace panelfall {
namespace {

constexpr std::size_t longest_address = 80;

void host_online(Context& context) {
    const std::optional<std::uint16_t> port =
        parse_port(context.settings().remembered_text("online-port"));
    if (!port)
        return context.report_problem(
            {"A port is a number from 1 to 65535.", "Ein Port ist eine Zahl von 1 bis 65535."});
    std::string addresses;
    for (const std::string& address : own_addresses()) {
        addresses += fmt::format("{}{}:{}", addresses.empty() ? "" : "\n", address, *port);
    }
    context.push<OnlineScreen>(host_link({.port = *port, .name = context.settings().name}),
                               Side::Host, addresses);
}

void ask_for_address(Context& context) {
    std::string& address = context.settings().remembered_text("online-address");
    context.push<TextEntryScreen>(
        Text{"The host's address", "Adresse des Gastgebers"}, address, longest_address,
        [&context, &address](const std::string& entered) {
            address = entered;
            context.push<OnlineScreen>(join_link(entered), Side::Guest, entered);
        });
}

class LanScreen : public MenuScreen {
public:
    explicit LanScreen(Context& context)
        : MenuScreen(context, {"Hosts on this network", "Gastgeber in diesem Netz"}, 700) {
        list_hosts();
    }

    void update() override {
        search_.tick();
        if (std::vector<LanHost> found = search_.hosts(); found != hosts_) {
            hosts_ = std::move(found);
            list_hosts();
        }
        MenuScreen::update();
    }

private:
    void list_hosts() {
        const std::size_t selected = menu().selected();
        menu().clear();
        for (const LanHost& host : hosts_) {
            const auto join = [&shared = context(), address = host.address] {
                shared.replace<OnlineScreen>(join_link(address), Side::Guest, address);
            };
            menu()
                .button(host.name.empty() ? Text{"Host", "Gastgeber"} : Text(host.name), join)
                .showing(host.address)
                .explained({"Join this game.", "Diesem Spiel beitreten."});
        }
        menu()
            .button({"Back", "Zurück"}, [this] { context().pop(); })
            .explained({"Searching… Games appear here as soon as someone hosts one.",
                        "Suche läuft… Spiele erscheinen hier, sobald jemand eines eröffnet."});
        menu().select(std::min(selected, hosts_.size()));
    }

    LanSearch search_;
    std::vector<LanHost> hosts_;
};

}  // namespace

void open_online(Context& context) {
    std::string& port = context.settings().remembered_text("online-port");
    if (port.empty()) port = std::to_string(default_port);

    Menu& menu = context.push<MenuScreen>("Online").menu();
    menu.button({"Host a game", "Spiel eröffnen"}, [&context] { host_online(context); })
        .explained(
            {"Wait for an opponent. Over the internet, your router must forward the UDP port.",
             "Auf einen Gegner warten. Fürs Internet muss dein Router den UDP-Port weiterleiten."});
    menu.button({"Join by address", "Per Adresse beitreten"},
                [&context] { ask_for_address(context); })
        .explained({"Type the address that the host's screen shows.",
                    "Gib die Adresse ein, die der Gastgeber sieht."});
    menu.button({"Search this network", "Im Netz suchen"},
                [&context] { context.push<LanScreen>(); })
        .explained({"Pick a host on your LAN from a list.",
                    "Wähle einen Gastgeber in deinem LAN aus einer Liste."});
    menu.field({"Your name", "Dein Name"}, context.settings().name, Settings::longest_name)
        .explained({"Your opponent sees it.", "Dein Gegner sieht ihn."});
    menu.field("Port", port, 5)
        .explained(
            {"The UDP port on which you host.", "Der UDP-Port, auf dem du Spiele eröffnest."});
}

}  // namespace panelfall
