//! The plot's colours. It is drawn in the light ones, and a style sheet swaps in the dark ones for a
//! reader who prefers them. It has its own background, so either reads well on any page.

use plotters::style::RGBColor;

#[derive(Clone, Copy)]
pub(super) struct Colour {
    /// The style sheet finds a colour by this, so no two may share it.
    pub(super) light: RGBColor,
    dark: RGBColor,
}

pub(super) const PAPER: Colour = colour(0xFFFFFF, 0x14181E);
pub(super) const INK: Colour = colour(0x22262B, 0xE2E6EB);
pub(super) const GRID: Colour = colour(0xE3E6EA, 0x2E343C);
pub(super) const BAND: Colour = colour(0xBFC5CD, 0x565E69);
pub(super) const CURVES: [Colour; 7] = [
    colour(0x0067B0, 0x5AB0F2),
    colour(0xD05500, 0xFF8F4D),
    colour(0x008A62, 0x3CCB9B),
    colour(0xBB4F93, 0xF08FCB),
    colour(0x9A7B00, 0xE8D04A),
    colour(0x6243C2, 0xA996FF),
    colour(0x30343A, 0xF2F2F2),
];

const fn colour(light: u32, dark: u32) -> Colour {
    const fn rgb(hex: u32) -> RGBColor {
        let [_, red, green, blue] = hex.to_be_bytes();
        RGBColor(red, green, blue)
    }
    Colour { light: rgb(light), dark: rgb(dark) }
}

pub(super) fn style_sheet() -> String {
    let hex = |RGBColor(red, green, blue)| format!("#{red:02X}{green:02X}{blue:02X}");
    let mut rules = String::new();
    for colour in [PAPER, INK, GRID, BAND].iter().chain(&CURVES) {
        let (light, dark) = (hex(colour.light), hex(colour.dark));
        rules += &format!("[fill='{light}']{{fill:{dark}}} [stroke='{light}']{{stroke:{dark}}}\n");
    }
    format!(
        "<style>polyline{{stroke-linejoin:round}} @media (prefers-color-scheme:dark){{\n{rules}}}</style>"
    )
}
