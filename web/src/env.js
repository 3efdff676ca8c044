// The functions that miniquad imports. The packer gives this module's export to the bindings as "env".

window.register_plugins(window.plugins);

export const env = window.importObject.env;
