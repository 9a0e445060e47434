#include "app/panels/sprite_options.h"

#include "app/style/icons.h"
#include "core/base/text.h"
#include "core/sprites/builtins.h"

namespace arcsketch {

Binding withSpriteOptions(const Document& document, Artwork& artwork, Binding binding, const SpriteOffers& offers) {
    // Options that are not yet a sprite of the project start with a character that nobody can type into a name.
    static const QString marker(QChar::Null);
    binding.options = [&document, &artwork, offers] {
        const std::vector<Sprite>& own = document.project().sprites;
        std::vector<Option> options{{"", offers.noneLabel()}};
        for (const Sprite& sprite : own)
            options.push_back({sprite.name, sprite.name, artwork.iconOf(sprite)});
        for (const Sprite& sprite : builtinSprites())
            if (std::ranges::find(own, sprite.source, &Sprite::source) == own.end())
                options.push_back(
                    {marker + sprite.name, Text::tr("%1 (built in)").arg(sprite.name), artwork.iconOf(sprite)});
        options.push_back({marker, Text::tr("From a file…"), icon("folder")});
        return options;
    };
    binding.set = [offers, setName = binding.set](const QVariant& value) {
        const QString option = value.toString();
        if (option == marker)
            offers.askForFile();
        else if (option.startsWith(marker))
            offers.takeBuiltin(builtinSprite(option.mid(1)));
        else
            setName(option);
    };
    return binding;
}

} // namespace arcsketch
