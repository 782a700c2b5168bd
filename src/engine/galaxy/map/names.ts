const words = (text: string): readonly string[] => text.trim().split(/\s+/);

export const STAR_NAMES = words(`
  Achernar Alcor Aldebaran Algol Altair Antares Arcturus Bellatrix Canopus Capella Castor Deneb
  Electra Fomalhaut Hadar Izar Kochab Merak Mintaka Mira Mizar Polaris Pollux Procyon Regulus
  Rigel Sabik Sirius Spica Thuban Vega Zaurak
`);

/** More than the largest galaxy needs, and short enough to label a crowded system. */
export const PLANET_NAMES = words(`
  Aegis Amber Anvil Arden Ashfall Aurora Avalon Basalt Beacon Boreas Bramble Brine Cairn Calypso
  Cinder Cobalt Coral Crux Dawn Delphi Drift Dune Dusk Echo Eden Elysium Ember Fable Fathom Fjord
  Flint Forge Gale Garnet Glimmer Grove Halcyon Harbor Haven Hearth Helix Indigo Iris Ithaca Jade
  Jasper Juniper Karst Kestrel Kiln Lagoon Lantern Lotus Lumen Marrow Meadow Mirage Mistral Nadir
  Nectar Nimbus Nomad Oasis Ochre Onyx Opal Pearl Prism Pyre Quarry Quartz Quill Raven Rime Rook
  Sable Saffron Shale Solace Talon Tempest Thistle Thule Topaz Tundra Umber Vale Verdant Vesper
  Willow Wisp Xanadu Yarrow Yonder Zenith Zephyr
`);
