// Made by `npm run bundle` from the modules in publish/browser. Edit those.
"use strict";var ludarchive=(()=>{function one(selector,within=document){const found=within.querySelector(selector);if(!found)throw new Error(`The page has no ${selector}`);return found}function all(selector,within=document){return[...within.
querySelectorAll(selector)]}function make(tag,properties={},...children){const element=Object.assign(document.createElement(tag),properties);element.append(...children);return element}var NUMBERS=new Intl.NumberFormat("en");for(const row of all(".cite > div")){const style=make("span",{className:"unseen"},` ${one(".aside",row).textContent}`);const button=make("button",{type:"button"},"Copy",style);button.dataset.copy="";row.
append(button)}for(const button of all("button[data-copy], button[data-copy-address]")){const label=[...button.childNodes];button.onclick=async()=>{const text=button.dataset.copy||button.closest("div")?.
querySelector(".citation")?.textContent||"";try{await navigator.clipboard.writeText(text.trim());button.textContent="Copied";setTimeout(()=>button.replaceChildren(...label),1500)}catch{prompt("Copy th\
is:",text.trim())}}}})();
